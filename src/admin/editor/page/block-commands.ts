import type { Editor } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import { Selection } from '@tiptap/pm/state';
import { atom } from 'nanostores';
import { newBlockId } from '../../../document/blocks/block.ts';
import { TAKEAWAYS_ANCHOR } from '../../../document/blocks/templates.ts';
import { truncate } from '../../../lib/text.ts';
import { toast } from '../../components/index.ts';
import { spellKeys } from '../../rich-text/tools.ts';
import { move, nextPlace, positionOf, remove, sectionEdges } from './arrange.ts';
import { markedBlocks, selectedBlocks, withMarks } from './marking.ts';

/** For a screen reader, which doesn't see a block move. */
export const $announcement = atom('');

/** With `staysMarked` the next step moves the same blocks. */
export function moveBlocks(
  { state, view }: Editor,
  indexes: number[],
  place: number,
  { staysMarked = false } = {},
): void {
  const { tr, moved } = move(state, indexes, place);
  view.dispatch(withMarks(tr, staysMarked ? moved : []));

  const above = tr.doc.maybeChild((moved[0] ?? 0) - 1);
  $announcement.set(above ? `Moved below ${nameOf(above)}.` : 'Moved to the top.');
}

export function moveOneStep(
  editor: Editor,
  direction: 'up' | 'down',
  indexes = selectedBlocks(editor.state),
): boolean {
  const place = nextPlace(editor.state.doc, indexes, direction);
  const staysMarked = markedBlocks(editor.state).length > 0;
  if (place !== undefined) moveBlocks(editor, indexes, place, { staysMarked });
  return true;
}

/** It comes last, but before the takeaways, and the caret waits in it for its name. */
export function moveToNewSection({ state, view, schema }: Editor, indexes: number[]): void {
  const { doc } = state;
  const edges = sectionEdges(doc);
  const place = edges.find((at) => doc.maybeChild(at)?.attrs.id === TAKEAWAYS_ANCHOR);
  const { tr, moved } = move(state, indexes, place ?? edges.at(-1) ?? 0);

  const start = positionOf(tr.doc, moved[0] ?? 0);
  tr.insert(start, schema.node('section', { id: newBlockId() }));
  view.dispatch(tr.setSelection(Selection.near(tr.doc.resolve(start))).scrollIntoView());
}

export function removeBlocks({ state, view }: Editor, indexes: number[]): void {
  const [first = 0, ...others] = indexes;
  const name = nameOf(state.doc.child(first));
  view.dispatch(remove(state, indexes));
  view.focus();

  toast({
    title: others.length > 0 ? `Removed: ${name} and ${others.length} more` : `Removed: ${name}`,
    description: `Undo (${spellKeys('Mod+Z')}) brings ${others.length > 0 ? 'them' : 'it'} back.`,
  });
}

/** Tells whether any block was marked. */
export function removeMarked(editor: Editor): boolean {
  const marked = markedBlocks(editor.state);
  if (marked.length > 0) removeBlocks(editor, marked);
  return marked.length > 0;
}

/** Its title, or else its first line. */
export function openingOf(node: Node): string {
  return node.isTextblock || !node.firstChild ? node.textContent : openingOf(node.firstChild);
}

export function nameOf(node: Node): string {
  const words = openingOf(node);
  return words ? `“${truncate(words, 60)}”` : 'a block without words';
}
