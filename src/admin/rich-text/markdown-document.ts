import type { Node, Schema } from '@tiptap/pm/model';
import { parseMarkdown } from '../../document/markdown/parse.ts';
import type { MarkdownBlock } from '../../document/markdown/tree.ts';
import { writeMarkdown } from '../../document/markdown/write.ts';
import { footnotesOf, toBlock } from './to-blocks.ts';
import { takeNotes, toNodes } from './to-nodes.ts';

/** One markdown text as nodes of the editor. */
export interface OpenText {
  nodes: Node[];
  /** The markdown of the edited nodes. Those that were not touched keep their spelling. */
  write(nodes: readonly Node[]): string;
}

export interface MarkdownDocument {
  doc: Node;
  write(doc: Node): string;
}

export function openMarkdown(markdown: string, schema: Schema): MarkdownDocument {
  const { nodes, write } = openText(markdown, schema);
  return { doc: schema.node('doc', null, nodes), write: (doc) => write(doc.children) };
}

/** Each of the nodes gets `attrs` too. `footnotes` are the labels that other texts define. */
export function openText(
  markdown: string,
  schema: Schema,
  attrs: object = {},
  footnotes = new Set<string>(),
): OpenText {
  const { blocks, notes } = takeNotes(parseMarkdown(markdown, footnotes));
  const nodes = toNodes(blocks, schema, notes).map((node) =>
    node.type.create({ ...node.attrs, ...attrs }, node.content),
  );
  const labels = definitionsIn(nodes).match(/^\[[^\]]+\]:/gm) ?? [];

  // ProseMirror shares untouched nodes between the versions of a document.
  const known = new WeakMap<Node, MarkdownBlock>();

  function blockOf(node: Node, definitions: string): MarkdownBlock {
    let block = known.get(node);
    if (!block) {
      // Undo makes an equal node, not the same one.
      block = blocks[nodes.findIndex((original) => original.eq(node))] ?? toBlock(node);
      block.source ??= writeMarkdown([block], { definitions });
      known.set(node, block);
    }
    return block;
  }

  function spell(edited: readonly Node[]): string {
    const definitions = definitionsIn(edited);
    // A link whose definition is gone, as into another block of the issue, must be spelled out.
    const isWhole = labels.every((label) => definitions.includes(label));
    const body = edited.map((node) => (isWhole ? blockOf(node, definitions) : toBlock(node)));
    return writeMarkdown([...body, ...footnotesOf(edited)], { definitions });
  }

  let untouched: string | undefined;
  return {
    nodes,
    write(edited) {
      const written = spell(edited);
      untouched ??= spell(nodes);
      return written === untouched ? markdown : written;
    },
  };
}

function definitionsIn(nodes: readonly Node[]): string {
  return nodes
    .filter((node) => node.type.name === 'verbatim' && node.textContent.startsWith('['))
    .map((node) => node.textContent)
    .join('\n\n');
}
