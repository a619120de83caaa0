import { closeHistory } from '@tiptap/pm/history';
import { Fragment, type Node, type ResolvedPos } from '@tiptap/pm/model';
import { Selection, type Transaction } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';

/** Puts blocks at the nearest place after `$at` that takes them, and the caret into the first. */
export function placeBlocks(
  view: EditorView,
  blocks: Node[],
  $at: ResolvedPos = view.state.selection.$to,
): void {
  const tr = closeHistory(view.state.tr);
  const position = insertBlocks(tr, Fragment.from(blocks), $at);

  // A picture has no place for the caret, so the writing goes on in a line below it.
  const end = position + Fragment.from(blocks).size;
  const isAtom = blocks.at(-1)?.isAtom === true;
  if (isAtom && !isEmptyLine(tr.doc.resolve(end).nodeAfter)) {
    tr.insert(end, view.state.schema.node('paragraph'));
  }

  view.dispatch(tr.setSelection(Selection.near(tr.doc.resolve(isAtom ? end : position))));
  view.focus();
  view.dispatch(view.state.tr.scrollIntoView());
}

/** An empty line gives way to the blocks. Returns where they start. */
function insertBlocks(tr: Transaction, blocks: Fragment, $at: ResolvedPos): number {
  let from = $at.pos;
  let to = $at.pos;
  let depth = $at.depth;

  for (; depth > 0 && !takes($at, depth, blocks); depth--) {
    to = $at.after(depth);
    from = isEmptyLine($at.node(depth)) ? $at.before(depth) : to;
  }
  tr.replaceWith(from, to, blocks);

  // The line on which the blocks were asked for, where they had to go outside its own block.
  const isLeftOver = from > $at.pos && isEmptyLine($at.parent) && $at.index(-1) > 0;
  if (!isLeftOver) return from;

  tr.delete($at.before(), $at.after());
  return from - $at.parent.nodeSize;
}

function takes($at: ResolvedPos, depth: number, blocks: Fragment): boolean {
  const node = $at.node(depth);
  const index = $at.indexAfter(depth);
  const isOneLine = node.type.name === 'listItem' || node.type.isInGroup('line');
  return !isOneLine && !node.isTextblock && node.canReplace(index, index, blocks);
}

/** A node of the group `line`, such as a brief, wraps a line of text and takes no other block. */
export function isEmptyLine(node: Node | null | undefined): boolean {
  if (node?.type.isInGroup('line')) return node.childCount === 1 && isEmptyLine(node.firstChild);
  return node?.type.name === 'paragraph' && node.content.size === 0;
}
