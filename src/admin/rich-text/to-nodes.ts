import type { Mark, Node, Schema } from '@tiptap/pm/model';
import {
  type Inline,
  inlinesOf,
  joinRuns,
  type MarkdownBlock,
  paragraph,
} from '../../document/markdown/tree.ts';
import { writeMarkdown } from '../../document/markdown/write.ts';
import { parseMediaPath } from '../../lib/media.ts';

/** The markdown of each footnote, by its label. */
type Notes = Map<string, string>;

/**
 * The editor keeps a footnote inside its mark, so that it goes wherever its sentence goes. This
 * takes out those that the running text refers to. Any other stays a block, as it is spelled.
 */
export function takeNotes(all: MarkdownBlock[]): { blocks: MarkdownBlock[]; notes: Notes } {
  const runs = inlinesOf(all.filter(({ type }) => type !== 'footnote')).flat();
  const used = new Set(runs.flatMap((run) => (run.type === 'footnoteReference' ? run.label : [])));
  const notes: Notes = new Map();

  const blocks = all.filter((block) => {
    if (block.type !== 'footnote' || !used.delete(block.label)) return true;

    notes.set(block.label, writeMarkdown(block.blocks));
    return false;
  });
  return { blocks, notes };
}

export function toNode(block: MarkdownBlock, schema: Schema, notes: Notes): Node {
  const inline = (content: Inline[]): Node[] =>
    joinRuns(content).map((run) => inlineNode(run, schema, notes));
  const literal = (text: string): Node[] => (text ? [schema.text(text)] : []);

  switch (block.type) {
    case 'paragraph':
      return (
        pictureOf(block.content, schema) ?? schema.node('paragraph', null, inline(block.content))
      );
    case 'heading':
      return schema.node('heading', { level: block.level }, inline(block.content));
    case 'quote':
      return schema.node('blockquote', null, toNodes(block.blocks, schema, notes));
    case 'list': {
      // The editor's items must begin with a paragraph. An empty one is never written.
      const items = block.items
        .map((blocks) => toNodes(blocks, schema, notes))
        .map((nodes) =>
          nodes[0]?.type.name === 'paragraph' ? nodes : [schema.node('paragraph'), ...nodes],
        )
        .map((nodes) => schema.node('listItem', null, nodes));
      return schema.node(
        block.start === null ? 'bulletList' : 'orderedList',
        { start: block.start },
        items,
      );
    }
    case 'table': {
      const width = Math.max(...block.rows.map((row) => row.length));
      const rows = block.rows.map((row, index) =>
        Array.from({ length: width }, (_, column) =>
          schema.node(
            index === 0 ? 'tableHeader' : 'tableCell',
            { align: block.alignments?.[column] ?? null },
            schema.node('paragraph', null, inline(row[column] ?? [])),
          ),
        ),
      );
      return schema.node(
        'table',
        null,
        rows.map((cells) => schema.node('tableRow', null, cells)),
      );
    }
    case 'code':
      return schema.node('codeBlock', { language: block.language || null }, literal(block.text));
    case 'rule':
      return schema.node('horizontalRule');
    case 'footnote':
    case 'verbatim':
      return schema.node('verbatim', null, literal(writeMarkdown([block])));
  }
}

/** At least one, since the editor's containers can't be empty. */
export function toNodes(blocks: MarkdownBlock[], schema: Schema, notes: Notes): Node[] {
  return (blocks.length > 0 ? blocks : [paragraph()]).map((block) => toNode(block, schema, notes));
}

function pictureOf([only, second]: Inline[], schema: Schema): Node | undefined {
  if (only?.type !== 'image' || second || !parseMediaPath(only.target.href)) return undefined;

  const { href: src, title: caption = '' } = only.target;
  return schema.node('picture', { src, caption, alt: only.alt, link: only.link?.href ?? '' });
}

function inlineNode(run: Inline, schema: Schema, notes: Notes): Node {
  const marks: Mark[] = (['bold', 'italic', 'strike'] as const)
    .filter((name) => run[name])
    .map((name) => schema.mark(name));
  if (run.link) marks.push(schema.mark('link', run.link));

  switch (run.type) {
    case 'break':
      return schema.node('hardBreak', null, [], marks);
    case 'image':
      return schema.node('image', { ...run.target, alt: run.alt }, [], marks);
    case 'footnoteReference':
      return schema.node(
        'footnote',
        { label: run.label, note: notes.get(run.label) ?? '' },
        [],
        marks,
      );
    case 'text':
      return schema.text(run.text, run.code ? [...marks, schema.mark('code')] : marks);
  }
}
