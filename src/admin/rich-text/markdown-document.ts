import type { Node, Schema } from '@tiptap/pm/model';
import { parseMarkdown } from '../../document/markdown/parse.ts';
import type { Block } from '../../document/markdown/tree.ts';
import { writeMarkdown } from '../../document/markdown/write.ts';
import { toBlock } from './to-blocks.ts';
import { toNodes } from './to-nodes.ts';

export interface MarkdownDocument {
  doc: Node;
  /** The markdown of an edited `doc`. Blocks that were not touched keep their spelling. */
  write(doc: Node): string;
}

export function openMarkdown(markdown: string, schema: Schema): MarkdownDocument {
  const blocks = parseMarkdown(markdown);
  const doc = schema.node('doc', null, toNodes(blocks, schema));

  // ProseMirror shares untouched nodes between the versions of a document.
  const known = new WeakMap<Node, Block>(blocks.map((block, index) => [doc.child(index), block]));

  function blockOf(node: Node, definitions: string): Block {
    let block = known.get(node);
    if (!block) {
      // Undo makes an equal node, not the same one.
      block = blocks[doc.children.findIndex((original) => original.eq(node))] ?? toBlock(node);
      block.source ??= writeMarkdown([block], { definitions });
      known.set(node, block);
    }
    return block;
  }

  const untouched = writeMarkdown(blocks);
  return {
    doc,
    write(edited) {
      const definitions = definitionsIn(edited);
      const written = writeMarkdown(edited.children.map((node) => blockOf(node, definitions)));
      return written === untouched ? markdown : written;
    },
  };
}

function definitionsIn(doc: Node): string {
  return doc.children
    .filter((node) => node.type.name === 'verbatim' && node.textContent.startsWith('['))
    .map((node) => node.textContent)
    .join('\n\n');
}
