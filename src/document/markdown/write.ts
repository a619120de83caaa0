import { FOOTNOTE_INDENT } from './footnote-syntax.ts';
import { type Inline, type List, type MarkdownBlock, type Table, textRun } from './tree.ts';
import { backticksAround, writeInline } from './write-inline.ts';

const LIST_MARKER = /^ *(?:\d+([.)])|([-+*]))/;
const COLUMN_RULES = { none: '---', left: ':--', center: ':-:', right: '--:' };

interface Surroundings {
  inListItem?: boolean;
  /** The document's link definitions, which would make a link of a plain `[1]`. */
  definitions?: string;
}

/** Markdown that reads back as these blocks. A block that has a `source` keeps that spelling. */
export function writeMarkdown(
  blocks: MarkdownBlock[],
  { inListItem = false, definitions = '' }: Surroundings = {},
): string {
  const pieces: string[] = [];
  let previous: { block: MarkdownBlock; markdown: string } | undefined;

  for (const block of blocks) {
    // Two lists in a row stay apart only if their markers differ.
    const takenMarker = previous?.block.type === 'list' ? markerOf(previous.markdown) : undefined;
    const markdown =
      reusableSource(block, takenMarker) ?? writeBlock(block, takenMarker, definitions);
    if (!markdown) continue;

    const isSublist =
      inListItem && previous?.block.type === 'paragraph' && /^(-|1\.) /.test(markdown);
    const isNextDefinition =
      previous?.block.type === 'verbatim' && areDefinitions(previous.markdown, markdown);
    if (previous) pieces.push(isSublist || isNextDefinition ? '\n' : '\n\n');
    pieces.push(markdown);
    previous = { block, markdown };
  }
  return pieces.join('');
}

function areDefinitions(...markdowns: string[]): boolean {
  return markdowns.every((markdown) => /^\[[^\]\n]+\]: \S+$/.test(markdown));
}

function markerOf(list: string): string | undefined {
  const [, afterNumber, bullet] = LIST_MARKER.exec(list) ?? [];
  return afterNumber ?? bullet;
}

/** The old spelling, unless it could swallow its new neighbours or be swallowed by them. */
function reusableSource(block: MarkdownBlock, takenMarker: string | undefined): string | undefined {
  const { source } = block;
  if (!source || (takenMarker && /^[ \t]/.test(source))) return undefined;
  if (block.type === 'list' && markerOf(source) === takenMarker) return undefined;

  const isUnclosed =
    block.type === 'code' && source.split('\n').length !== block.text.split('\n').length + 2;
  return isUnclosed ? undefined : source;
}

function writeBlock(
  block: MarkdownBlock,
  takenMarker: string | undefined,
  definitions: string,
): string {
  switch (block.type) {
    case 'paragraph':
      return writeInline(block.content, definitions);
    case 'heading': {
      // A number can start no list here, but a last # would be taken for the heading's end.
      const text = writeOneLine(block.content, definitions)
        .replace(/^(\d+)\\([.)] )/, '$1$2')
        .replace(/(?<=\s)#+$/, '\\$&');
      return text && `${'#'.repeat(block.level)} ${text}`;
    }
    case 'quote': {
      const inner = writeMarkdown(block.blocks, { definitions });
      return inner && prefixLines(inner, '> ', '> ');
    }
    case 'footnote': {
      const inner = writeMarkdown(block.blocks, { definitions });
      return prefixLines(inner, `[^${block.label}]: `, ' '.repeat(FOOTNOTE_INDENT));
    }
    case 'list':
      return writeList(block, takenMarker, definitions);
    case 'table':
      return writeTable(block);
    case 'code': {
      const fence = backticksAround(block.text, 3);
      return `${fence}${block.language.replace(/[`\r\n]/g, '')}\n${block.text}\n${fence}`;
    }
    case 'rule':
      return '---';
    case 'verbatim':
      return block.text.trim();
  }
}

function writeOneLine(content: Inline[], definitions = ''): string {
  return writeInline(
    content.map((run) => {
      if (run.type === 'break') return textRun(' ', run);
      return run.type === 'text' ? { ...run, text: run.text.replace(/[\r\n]+/g, ' ') } : run;
    }),
    definitions,
  );
}

function writeList(
  { start, items }: List,
  takenMarker: string | undefined,
  definitions: string,
): string {
  const [usual, other] = start === null ? ['-', '+'] : ['.', ')'];
  const marker = takenMarker === usual ? other : usual;

  return items
    .map((blocks) =>
      writeMarkdown(blocks, { inListItem: true, definitions }).replace(/^---(?=\n|$)/, '___'),
    )
    .filter(Boolean)
    .map((item, index) => {
      const lead = `${start === null ? '' : start + index}${marker} `;
      return prefixLines(item, lead, ' '.repeat(lead.length));
    })
    .join('\n');
}

function writeTable({ rows, alignments }: Table): string {
  const [header = [], ...body] = rows.map((row) =>
    row.map((cell) => writeOneLine(cell).replace(/\\?\|/g, '\\|')),
  );
  const rules = header.map((_, column) => COLUMN_RULES[alignments?.[column] ?? 'none']);
  return [header, rules, ...body].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

export function prefixLines(text: string, first: string, others: string): string {
  return text
    .split('\n')
    .map((line, index) => {
      const prefix = index === 0 ? first : others;
      return line ? prefix + line : prefix.trimEnd();
    })
    .join('\n');
}
