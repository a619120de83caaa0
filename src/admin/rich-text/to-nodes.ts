import type { Mark, Node, Schema } from '@tiptap/pm/model';
import { type Block, type Inline, joinRuns, paragraph } from '../../document/markdown/tree.ts';
import { writeMarkdown } from '../../document/markdown/write.ts';

export function toNode(block: Block, schema: Schema): Node {
  const inline = (content: Inline[]): Node[] =>
    joinRuns(content).map((run) => inlineNode(run, schema));
  const literal = (text: string): Node[] => (text ? [schema.text(text)] : []);

  switch (block.type) {
    case 'paragraph':
      return schema.node('paragraph', null, inline(block.content));
    case 'heading':
      return schema.node('heading', { level: block.level }, inline(block.content));
    case 'quote':
      return schema.node('blockquote', null, toNodes(block.blocks, schema));
    case 'list': {
      // The editor's items must begin with a paragraph. An empty one is never written.
      const items = block.items
        .map((blocks) => (blocks[0]?.type === 'paragraph' ? blocks : [paragraph(), ...blocks]))
        .map((blocks) => schema.node('listItem', null, toNodes(blocks, schema)));
      return schema.node(
        block.start === null ? 'bulletList' : 'orderedList',
        { start: block.start },
        items,
      );
    }
    case 'code':
      return schema.node('codeBlock', { language: block.language || null }, literal(block.text));
    case 'rule':
      return schema.node('horizontalRule');
    case 'table':
    case 'footnote':
    case 'verbatim':
      return schema.node('verbatim', null, literal(writeMarkdown([block])));
  }
}

/** At least one, since the editor's containers can't be empty. */
export function toNodes(blocks: Block[], schema: Schema): Node[] {
  return (blocks.length > 0 ? blocks : [paragraph()]).map((block) => toNode(block, schema));
}

function inlineNode(run: Inline, schema: Schema): Node {
  const marks: Mark[] = (['bold', 'italic', 'strike'] as const)
    .filter((name) => run[name])
    .map((name) => schema.mark(name));
  if (run.link) marks.push(schema.mark('link', run.link));

  if (run.type === 'break') return schema.node('hardBreak', null, [], marks);
  if (run.type === 'footnoteReference') return schema.text(`[^${run.label}]`, marks);
  if (run.type === 'image') return schema.node('image', { ...run.target, alt: run.alt }, [], marks);
  return schema.text(run.text, run.code ? [...marks, schema.mark('code')] : marks);
}
