import { atom, computed } from 'nanostores';
import type { IssueBlock } from '../../document/blocks/block.ts';
import { navigate } from '../navigation.ts';
import { type Placing, removeBlock } from './state/blocks.ts';
import {
  addToCurrentDraft,
  blocksInTheMaking,
  isCurrentDraft,
  openCurrentDraft,
} from './state/current-draft.ts';
import { sectionTitles } from './state/sections.ts';
import { editor, refreshIssues, startEditor } from './this-tab.ts';

// What other tabs of the portal may do with the editor.

/** The blocks of the draft that the next story would join, while the editor has none open. */
const $unopened = atom<IssueBlock[]>([]);

export const $currentBlocks = computed([editor.$state, $unopened], (state, unopened) =>
  isCurrentDraft(state) ? state.form.blocks : unopened,
);

export const $currentSections = computed($currentBlocks, sectionTitles);

/** Brings `$currentBlocks` up to date. It opens nothing: a blank form stays blank. */
export async function lookAtCurrentDraft(): Promise<void> {
  $unopened.set([]);
  await startEditor();
  if (isCurrentDraft(editor.$state.get())) return;

  const blocks = await blocksInTheMaking(editor);
  if (!isCurrentDraft(editor.$state.get())) $unopened.set(blocks);
}

/** Tells whether it was new to the draft. A live issue is never touched. */
export async function addBlockToCurrentDraft(
  block: IssueBlock,
  placing: Placing,
): Promise<boolean> {
  await startEditor();
  const added = await addToCurrentDraft(editor, [block], placing);
  $unopened.set([]);
  return added.length > 0;
}

/** Returns how to put the block back in its place, with whatever was written into it. */
export async function removeBlockFromCurrentDraft(blockId: string): Promise<() => void> {
  await openCurrentDraft(editor);
  $unopened.set([]);

  return removeBlock(editor.$workingCopy.get(), blockId);
}

export async function editCurrentDraft(): Promise<void> {
  await openCurrentDraft(editor);
  navigate('editor');
}

/** Goes to the Newsletter Editor tab and opens the issue there. */
export function openIssue(id: number): void {
  refreshIssues();
  navigate('editor', { issue: id });
}
