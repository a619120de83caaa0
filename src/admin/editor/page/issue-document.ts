import type { Node, Schema } from '@tiptap/pm/model';
import { type IssueBlock, newBlock } from '../../../document/blocks/block.ts';
import { textsOf } from '../../../document/blocks/kinds/index.ts';
import { FREETEXT_ID } from '../../../document/blocks/templates.ts';
import { footnoteLabels } from '../../../document/markdown/footnote-syntax.ts';
import { type OpenText, openText } from '../../rich-text/markdown-document.ts';
import { isIssueBlock, type Texts } from './blocks/kind.ts';
import { editorKindOf, kindOfNode } from './blocks/kinds.ts';

/** Goes between an issue's blocks and the children of the editor's document. */
export interface IssueDocument {
  nodesOf(block: IssueBlock): Node[];
  /** A block that was not edited is the very object that it was before. */
  blocksOf(doc: Node): IssueBlock[];
}

/** The paragraphs, lists and so on between two other blocks. */
interface Stretch {
  id: string | null;
  nodes: Node[];
}

export function createIssueDocument(schema: Schema, opened: IssueBlock[] = []): IssueDocument {
  const footnotes = footnoteLabels(
    opened.flatMap((block) => textsOf(block, 'markdownFields').map(([, markdown]) => markdown)),
  );
  const texts = new Map<string, OpenText>();
  const nodesByBlock = new WeakMap<IssueBlock, Node[]>();
  const blockByFirstNode = new WeakMap<Node, IssueBlock>();

  function open(key: string, markdown: string, attrs?: object): Node[] {
    const text = openText(markdown, schema, attrs, footnotes);
    texts.set(key, text);
    return text.nodes;
  }

  function write(key: string, nodes: readonly Node[]): string {
    if (!texts.has(key)) open(key, '');
    return texts.get(key)?.write(nodes) ?? '';
  }

  function textsIn(id: string): Texts {
    return {
      schema,
      open: (field, markdown) => open(`${id} ${field}`, markdown),
      write: (field, parent) => write(`${id} ${field}`, parent.children),
    };
  }

  function build(block: IssueBlock): Node[] {
    if (block.kind === 'text') return open(block.id, block.markdown, { textId: block.id });

    const { nodeName, content } = editorKindOf(block);
    return [schema.node(nodeName, block, content(block, textsIn(block.id)))];
  }

  function read(node: Node): IssueBlock {
    const kind = kindOfNode(node);
    if (!kind) throw new Error(`The editor has no kind of block for a ${node.type.name} node.`);
    return kind.read(node, textsIn(node.attrs.id));
  }

  function remember(block: IssueBlock, nodes: Node[]): void {
    nodesByBlock.set(block, nodes);
    if (nodes[0]) blockByFirstNode.set(nodes[0], block);
  }

  function blockOf(id: string, nodes: Node[], readAnew: () => IssueBlock): IssueBlock {
    const known = nodes[0] && blockByFirstNode.get(nodes[0]);
    const before = (known?.id === id && nodesByBlock.get(known)) || [];
    const isUntouched =
      before.length === nodes.length && before.every((node, at) => node === nodes[at]);
    if (known && isUntouched) return known;

    const block = readAnew();
    remember(block, nodes);
    return block;
  }

  return {
    nodesOf(block) {
      const nodes = nodesByBlock.get(block) ?? build(block);
      remember(block, nodes);
      return nodes;
    },

    blocksOf(doc) {
      const parts = divide(doc);
      const taken = new Set(parts.map((part) => ('nodes' in part ? part.id : part.attrs.id)));
      const blocks: IssueBlock[] = [];

      for (const part of parts) {
        if (!('nodes' in part)) {
          blocks.push(blockOf(part.attrs.id, [part], () => read(part)));
          continue;
        }

        const id = part.id ?? idAfter(blocks.at(-1), taken);
        const text = blockOf(id, part.nodes, () =>
          newBlock('text', { id, markdown: write(id, part.nodes) }),
        );
        // The empty lines that one writes on are no block.
        if (part.id !== null || (text.kind === 'text' && text.markdown)) blocks.push(text);
      }
      return blocks;
    },
  };
}

function divide(doc: Node): (Node | Stretch)[] {
  const parts: (Node | Stretch)[] = [];
  const seen = new Set<string | null>([null]);

  for (const node of doc.children) {
    const last = parts.at(-1);
    const id = seen.has(node.attrs.textId) ? null : node.attrs.textId;

    if (isIssueBlock(node)) {
      parts.push(node);
      continue;
    }
    seen.add(id);
    if (last && 'nodes' in last && (id === null || last.id === null)) {
      last.nodes.push(node);
      last.id ??= id;
    } else {
      parts.push({ id, nodes: [node] });
    }
  }
  return parts;
}

/** A new text is named after what it follows, so that it has the same id at the next keystroke. */
function idAfter(previous: IssueBlock | undefined, taken: Set<string>): string {
  let id = previous ? `${previous.id}-text` : FREETEXT_ID;
  while (taken.has(id)) id += '-2';
  return id;
}
