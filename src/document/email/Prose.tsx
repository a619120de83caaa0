import { type CSSProperties, Fragment, type ReactNode } from 'react';
import { withLead } from '../markdown/build.ts';
import { captionRuns, footnoteAsText, tableAsText } from '../markdown/degrade.ts';
import { figuresOf } from '../markdown/to-html.ts';
import {
  type Inline,
  inlineText,
  type List,
  type MarkdownBlock,
  type Table,
  textRun,
} from '../markdown/tree.ts';
import { type Place, styledInline } from './inline.ts';
import { Box, inset, Line, Rows } from './layout.tsx';
import { COLOURS, HAIRLINE, MONO, TYPE } from './look.ts';

interface Props {
  place: Place;
  type: CSSProperties;
  /** The space above it. */
  gap: number;
}

const PARAGRAPH_GAP = 14;

/** Parsed markdown, with every style inline. `gap` stands above the first block. */
export function Prose({ blocks, gap, ...rest }: Props & { blocks: MarkdownBlock[] }): ReactNode {
  const between = rest.type === TYPE.small ? 4 : PARAGRAPH_GAP;
  return inOrder(blocks.map((block, at) => blockOf(block, { ...rest, gap: at ? between : gap })));
}

/** An e-mail is rendered once, so its place is key enough for what stands in it. */
export function inOrder(nodes: ReactNode[]): ReactNode {
  return Array.from(nodes.entries(), ([at, node]) => <Fragment key={at}>{node}</Fragment>);
}

function blockOf(block: MarkdownBlock, props: Props): ReactNode {
  const { place, type, gap } = props;

  switch (block.type) {
    case 'paragraph':
      return <Paragraph content={block.content} {...props} />;
    case 'heading': {
      const tag = `h${block.level}` as 'h3';
      return <Line as={tag} type={TYPE.subhead} gap={24} content={block.content} place={place} />;
    }
    case 'list':
      return <Items list={block} {...props} />;
    case 'table':
      return <DataTable table={block} {...props} />;
    case 'quote':
      return (
        <Box
          gap={gap}
          className="wd-bar"
          style={{ padding: '0 0 0 16px', borderLeft: `3px solid ${place.accent}` }}
        >
          <Prose
            blocks={block.blocks}
            place={inset(place, 19)}
            type={{ ...type, color: COLOURS.muted, fontStyle: 'italic' }}
            gap={0}
          />
        </Box>
      );
    case 'code':
      return (
        <Box gap={gap} className="wd-sunken" style={CODE_BOX}>
          <pre style={CODE}>{block.text}</pre>
        </Box>
      );
    case 'rule':
      return (
        <Line type={{ ...TYPE.summary, textAlign: 'center' }} gap={22}>
          * * *
        </Line>
      );
    case 'footnote':
      return <Prose blocks={footnoteAsText(block)} {...props} />;
    case 'verbatim':
      return null;
  }
}

const CODE_BOX = { padding: '12px 14px', backgroundColor: COLOURS.sunken, borderRadius: 6 };
const CODE: CSSProperties = {
  margin: 0,
  font: `13px/20px ${MONO}`,
  color: COLOURS.ink,
  backgroundColor: 'transparent',
  whiteSpace: 'pre-wrap',
};

function Paragraph({ content, ...props }: Props & { content: Inline[] }): ReactNode {
  const figures = figuresOf(content, 'full');
  if (!figures) return <Line content={content} {...props} />;

  const { place } = props;
  return inOrder(
    figures.flatMap((figure) => {
      const caption = captionRuns(figure);
      return [
        <Line type={TYPE.small} gap={20} content={[figure]} place={place} />,
        caption.length > 0 && <Line type={TYPE.small} gap={8} content={caption} place={place} />,
      ];
    }),
  );
}

function Items({ list: { start, items }, ...props }: Props & { list: List }): ReactNode {
  const { place, type, gap } = props;
  // Not every mail program starts a list where it is told to.
  if (start !== null && start !== 1) {
    const numbered = items.flatMap((item, at) => withLead([textRun(`${start + at}. `)], item));
    return <Prose blocks={numbered} {...props} />;
  }

  const Tag = start === null ? 'ul' : 'ol';
  return (
    <Tag style={{ margin: `${gap}px 0 0 26px`, padding: 0, ...type }}>
      {inOrder(
        items.map((item, at) => (
          <li>
            <Prose blocks={item} place={inset(place, 26)} type={type} gap={at ? 6 : 0} />
          </li>
        )),
      )}
    </Tag>
  );
}

/** A phone has room for about this many letters of a table in a row. A column's edges take 1.5. */
const LETTERS_ACROSS = 42;
/** A longer word, such as a hash, may be broken. */
const LONGEST_WORD = 14;

function DataTable({ table, place, gap }: Props & { table: Table }): ReactNode {
  const [header = [], ...body] = table.rows;
  const longest = header.map((_, column) =>
    table.rows.reduce((most, row) => Math.max(most, longestWord(row[column] ?? [])), 0),
  );

  // A mail can't be scrolled sideways in part, so a table that is too wide becomes a list.
  const across = longest.reduce((sum, letters) => sum + Math.min(letters, LONGEST_WORD) + 1.5, 0);
  if (across > LETTERS_ACROSS) {
    const rows = tableAsText(table, { type: 'break' }).map((row) => (
      <tr>
        <td style={{ padding: '8px 0', borderTop: HAIRLINE }}>
          <Prose blocks={[row]} place={place} type={TYPE.table} gap={0} />
        </td>
      </tr>
    ));
    return <Rows gap={gap}>{inOrder(rows)}</Rows>;
  }

  const inCell = { ...place, width: Math.floor(place.width / header.length) - 10 };
  const rowOf = (row: Inline[][], Cell: 'th' | 'td'): ReactNode => (
    <tr>
      {inOrder(
        row.map((content, column) => (
          <Cell
            align={table.alignments?.[column] ?? 'left'}
            style={{
              padding: '7px 10px 7px 0',
              [Cell === 'th' ? 'borderBottom' : 'borderTop']: HAIRLINE,
              verticalAlign: Cell === 'th' ? 'bottom' : 'top',
              ...TYPE.table,
              fontWeight: Cell === 'th' ? 'bold' : undefined,
              wordBreak: longestWord(content) > LONGEST_WORD ? undefined : 'normal',
            }}
            dangerouslySetInnerHTML={styledInline(content, inCell)}
          />
        )),
      )}
    </tr>
  );

  return (
    <Rows isData gap={gap}>
      {header.some((cell) => cell.length > 0) && rowOf(header, 'th')}
      {inOrder(body.map((row) => rowOf(row, 'td')))}
    </Rows>
  );
}

function longestWord(content: Inline[]): number {
  const words = inlineText(content).split(/[ \n-]/);
  return words.reduce((most, { length }) => Math.max(most, length), 0);
}
