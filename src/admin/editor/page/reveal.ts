import type { Editor } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import { Selection, TextSelection } from '@tiptap/pm/state';
import type { Place } from '../../../contract/checks.ts';
import { indexOfWhole } from '../index-of-whole.ts';
import { focusField } from '../view.ts';
import { kindOfNode } from './blocks/kinds.ts';

interface Range {
  from: number;
  to: number;
}

/** Puts the focus on a field of a block, and selects `place.text` there. */
export function reveal(editor: Editor, { blockId, field, text }: Place): void {
  const {
    state: { doc, tr },
    view,
  } = editor;
  const block = rangeOfBlock(doc, blockId) ?? { from: 0, to: doc.content.size };
  const element = blockId ? view.nodeDOM(block.from) : null;
  const control =
    element instanceof Element &&
    element.querySelector<HTMLElement>(`:is(input, select)[data-field="${field}"]`);
  if (control) {
    focusField(control, text);
    return;
  }

  const { from, to } = rangeOfPart(doc, block, field);
  const found = text
    ? (findText(doc, { from, to }, text) ?? findText(doc, { from: 0, to: doc.content.size }, text))
    : undefined;
  const $start = doc.resolve(found?.from ?? from);
  const isText = found && $start.parent.inlineContent;

  view.focus();
  view.dispatch(
    tr
      .setSelection(
        isText ? TextSelection.create(doc, found.from, found.to) : Selection.near($start),
      )
      .scrollIntoView(),
  );
}

function rangeOfBlock(doc: Node, id: string | undefined): Range | undefined {
  let range: Range | undefined;
  doc.forEach(({ attrs, nodeSize }, position) => {
    if (id && (attrs.id ?? attrs.textId) === id)
      range = { from: range?.from ?? position, to: position + nodeSize };
  });
  return range;
}

function rangeOfPart(doc: Node, block: Range, field: string): Range {
  const node = doc.nodeAt(block.from);
  const index = (node && kindOfNode(node)?.parts?.indexOf(field)) ?? -1;
  if (index < 0) return block;

  const $inside = doc.resolve(block.from + 1);
  return { from: $inside.posAtIndex(index), to: $inside.posAtIndex(index + 1) };
}

/** The words, or else the link, the picture or the footnote that holds them. */
function findText(doc: Node, { from, to }: Range, text: string): Range | undefined {
  let words: Range | undefined;
  let holder: Range | undefined;

  doc.nodesBetween(from, to, (node, position) => {
    const start = node.text ? indexOfWhole(node.text, text) : -1;
    if (start >= 0) words ??= { from: position + start, to: position + start + text.length };

    const isLink = node.marks.some((mark) => mark.attrs.href === text);
    const holds =
      node.isLeaf && Object.values(node.attrs).some((value) => String(value).includes(text));
    if (isLink || holds) holder ??= { from: position, to: position + node.nodeSize };
  });
  return words ?? holder;
}
