import { atom } from 'nanostores';
import type { DeskRow } from '../../contract/desk.ts';
import { KEEP_ID, QUOTE_ID } from '../reading/SelectionMenu.tsx';
import { NOTE_ID } from '../reading/StoryNote.tsx';
import { openAt, openCorrections, toggleHidden, toggleKept } from './choices.ts';
import { dismiss } from './dismissals.ts';
import { moveSelection, PANE_ID, selectedRow } from './rows.ts';
import { $merging, addToDraft, mergeWith, openSource } from './triage.ts';
import { undo } from './undo.ts';

export const FILTER_ID = 'desk-filter';

export const $helpOpen = atom(false);

/** Single keys get in the way of speech input, so they can be turned off. */
export const $shortcutsOn = atom(true);

interface Shortcut {
  key: string;
  does: string;
  run(): unknown;
  /** Whether holding the key down repeats it. */
  repeats?: boolean;
}

export const SHORTCUTS: Shortcut[] = [
  { key: 'j', does: 'Next story', run: () => moveSelection(1), repeats: true },
  { key: 'k', does: 'Previous story', run: () => moveSelection(-1), repeats: true },
  { key: 'a', does: 'Add to the issue', run: onSelected(addToDraft) },
  { key: 'b', does: 'Add as a brief', run: onSelected((row) => addToDraft(row, 'brief')) },
  { key: 'q', does: 'Quote the selected passage in the draft', run: press(QUOTE_ID) },
  { key: 'p', does: 'Keep the selected passage', run: press(KEEP_ID) },
  { key: 'w', does: 'Write a note', run: onSelected((row) => openAt(row, NOTE_ID)) },
  { key: 'd', does: 'Dismiss', run: onSelected((row) => dismiss([row])) },
  { key: 'n', does: 'Keep for next week', run: onSelected(toggleKept) },
  {
    key: 'c',
    does: 'Correct the severity, category or genre',
    run: onSelected(openCorrections),
  },
  { key: 'h', does: 'Hide from the public, or let through', run: onSelected(toggleHidden) },
  { key: 'u', does: 'Undo', run: undo },
  { key: 'o', does: 'Open the source', run: onSelected(openSource) },
  { key: 'm', does: 'Merge: press it on both stories', run: onSelected(mergeWith) },
  { key: '/', does: 'Filter', run: () => document.getElementById(FILTER_ID)?.focus() },
  { key: '?', does: 'Show these keys', run: () => $helpOpen.set(true) },
];

function onSelected(act: (row: DeskRow) => unknown): () => void {
  return () => {
    const row = selectedRow();
    if (row) act(row);
  };
}

function press(buttonId: string): () => void {
  return () => document.getElementById(buttonId)?.click();
}

/** The focus stays in the list while `j` and `k` are used, and the space bar reads on from there. */
function turnPage(event: KeyboardEvent): void {
  const pane = document.getElementById(PANE_ID);
  event.preventDefault();
  pane?.scrollBy(0, (event.shiftKey ? -0.85 : 0.85) * pane.clientHeight);
}

export function handleKey(event: KeyboardEvent): void {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof HTMLElement)) return;
  if (target.closest('[role=dialog], [role=alertdialog]')) return;

  const isTyping = target.matches('input:not([type=checkbox]), textarea, select');
  if (key === 'Escape') {
    $merging.set(null);
    if (isTyping) target.blur();
  }
  if (target.id === FILTER_ID && (key === 'Escape' || key === 'Enter') && !event.isComposing) {
    // Escape would also empty the field.
    event.preventDefault();
    target.blur();
  }

  if (key === ' ' && target.matches('li[data-key] [aria-current]')) turnPage(event);

  const shortcut = SHORTCUTS.find((candidate) => candidate.key === key);
  if (!shortcut || isTyping || !$shortcutsOn.get()) return;

  event.preventDefault();
  if (!event.repeat || shortcut.repeats) shortcut.run();
}
