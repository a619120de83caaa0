import { closeHistory } from '@tiptap/pm/history';
import type { Node } from '@tiptap/pm/model';
import type { EditorState, Transaction } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';
import { diffArrays } from 'diff';
import { isEmptyLine } from '../../rich-text/insert/place-blocks.ts';
import { isUnfinishedPicture } from '../../rich-text/pictures/uploads.ts';
import { isIssueBlock } from './blocks/kind.ts';

// The page follows changes that were made to the form's blocks.

/** What a button of this tab did is a step for Undo. A colleague's change is none. */
export function follow(view: EditorView, children: Node[], isRemote: boolean): void {
  const tr = patched(view.state, children);
  if (isRemote) {
    view.dispatch(tr.setMeta('addToHistory', false));
    return;
  }
  view.dispatch(closeHistory(tr));
  view.dispatch(closeHistory(view.state.tr));
}

/**
 * Touches only what differs, so the caret and the history of all else stay. So does what no markdown
 * holds: a picture that is still on its way, and the empty line that the caret is on.
 */
export function patched({ doc, selection, tr }: EditorState, children: Node[]): Transaction {
  const placed = new Set(children.flatMap(picturesInside).map(({ attrs }) => attrs.upload));

  function drop(node: Node, position: number): void {
    if (isEmptyLine(node) && selection.$from.parent === node && selection.$from.depth === 1) return;

    const pictures = picturesInside(node).filter(({ attrs }) => !placed.has(attrs.upload));
    tr.replaceWith(position, position + node.nodeSize, pictures);
  }

  function update(node: Node, position: number, wanted: Node): void {
    if (node.eq(wanted)) return;

    if (!node.isTextblock) patch(node, position + 1, wanted.children);
    else tr.replaceWith(position + 1, position + node.nodeSize - 1, wanted.content);

    for (const [name, value] of Object.entries(wanted.attrs)) {
      if (value !== node.attrs[name]) tr.setNodeAttribute(position, name, value);
    }
  }

  function patch(parent: Node, start: number, nodes: readonly Node[]): void {
    const shown: { node: Node; position: number }[] = [];
    parent.forEach((node, offset) => {
      if (!isUnfinishedPicture(node)) shown.push({ node, position: start + offset });
    });
    const wanted = nodes.filter((node) => !isUnfinishedPicture(node));
    const before = shown.map(({ node }) => node);

    // From the end, so that the positions still to come hold.
    for (const change of diffArrays(before, wanted, { comparator: isCounterpart }).toReversed()) {
      const added = change.removed ? [] : wanted.splice(-change.count);
      const old = change.added ? [] : shown.splice(-change.count);
      const last = shown.at(-1);
      if (change.added) tr.insert(last ? last.position + last.node.nodeSize : start, added);

      for (const { node, position } of old.toReversed()) {
        const counterpart = added.pop();
        if (counterpart) update(node, position, counterpart);
        else drop(node, position);
      }
    }
  }

  patch(doc, 0, children);
  return tr;
}

function isCounterpart(a: Node, b: Node): boolean {
  if (a.type !== b.type) return false;
  if (isIssueBlock(a)) return a.attrs.id === b.attrs.id;
  // What is no block of text is a part of a story, of which each is there once.
  return !a.type.isInGroup('block') || a.eq(b);
}

function picturesInside(parent: Node): Node[] {
  const pictures: Node[] = [];
  parent.descendants((node) => {
    if (isUnfinishedPicture(node)) pictures.push(node);
    return !node.isTextblock;
  });
  return pictures;
}
