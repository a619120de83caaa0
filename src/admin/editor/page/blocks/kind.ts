import { type Extensions, type NodeConfig, Node as NodeExtension } from '@tiptap/core';
import type { Node, Schema } from '@tiptap/pm/model';
import type { ReactNodeViewRendererOptions } from '@tiptap/react';
import type { LucideIcon } from 'lucide-react';
import type { IssueBlock } from '../../../../document/blocks/block.ts';
import type { Insertion } from '../../../rich-text/insert/insertions.ts';
import { dataAttributes } from '../../../rich-text/nodes.ts';

/** Goes between one block's markdown fields and nodes. What is not edited keeps its spelling. */
export interface Texts {
  schema: Schema;
  open(field: string, markdown: string): Node[];
  write(field: string, parent: Node): string;
}

/** All that the editor knows about one kind of block. */
export interface EditorKind<Own extends IssueBlock> {
  nodeName: string;
  /** Its node, and those of its parts. */
  nodes: Extensions;
  /** Its entry in the `/` menu. */
  insertion: Omit<Insertion, 'run'>;
  /** The fields that are children of its node, in their order. */
  parts?: string[];
  /** The children of its node. The block's other fields are the node's attributes. */
  content(block: Own, texts: Texts): Node[];
  read(node: Node, texts: Texts): Own;
  conversion?: { one: string; many: string; icon: LucideIcon; run(block: Own): IssueBlock };
}

export function blockNode(
  name: string,
  fields: object,
  config: Partial<NodeConfig>,
  look = '',
): NodeExtension {
  return NodeExtension.create({
    name,
    group: 'issueBlock',
    defining: true,
    addAttributes: () => dataAttributes({ ...fields, id: '' }),
    parseHTML: () => [{ tag: `[data-block="${name}"]`, priority: 60 }],
    renderHTML({ node, HTMLAttributes }) {
      const attributes = { ...HTMLAttributes, 'data-block': name, class: look };
      return node.isLeaf ? ['div', attributes] : [node.isTextblock ? 'h2' : 'div', attributes, 0];
    },
    ...config,
  });
}

export function isIssueBlock(node: Node): boolean {
  return node.type.isInGroup('issueBlock');
}

/** A field that the block doesn't have is null in its node. */
export function fieldsOf({ attrs: { textId, ...fields } }: Node): Node['attrs'] {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
}

export function plainText(text: string, { schema }: Texts): Node[] {
  return text ? [schema.text(text)] : [];
}

/** React draws a block's controls and ProseMirror its text, so typing renders no control. */
export const FOLLOWS_ATTRIBUTES: Partial<ReactNodeViewRendererOptions> = {
  // Enter on a folded line, for one, is not meant for the text.
  stopEvent: ({ event: { target } }) =>
    target instanceof Element && target.closest('[contenteditable=false]:not(sup, span)') !== null,

  update({ oldNode, newNode, updateProps }) {
    if (!oldNode.sameMarkup(newNode)) updateProps();
    return true;
  },
};
