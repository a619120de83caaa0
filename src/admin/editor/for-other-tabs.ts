import { atom, computed } from 'nanostores';
import { useEffect } from 'react';
import type { DeskRow, DraftPlan, DraftRequest } from '../../contract/desk.ts';
import { briefBlockOf, isMadeFrom, storyBlockOf } from '../../contract/desk-row.ts';
import type { IssueRecord } from '../../contract/issues.ts';
import type { IssueBlock } from '../../document/blocks/block.ts';
import { sectionTitles } from '../../document/blocks/sections.ts';
import { api } from '../api/index.ts';
import { toastError } from '../components/toast.ts';
import { navigate } from '../navigation.ts';
import { fillCurrentDraft } from './fill-draft.ts';
import { type Placing, removeBlock } from './state/blocks.ts';
import {
  addToCurrentDraft,
  blocksInTheMaking,
  isCurrentDraft,
  openCurrentDraft,
} from './state/current-draft.ts';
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

/** Keeps `$currentBlocks` up to date while the component is shown. */
export function useCurrentDraft(): void {
  useEffect(() => {
    lookAtCurrentDraft().catch((error: unknown) => toastError('Failed to load the draft', error));
  }, []);
}

/** Gives the story's block, if it was new to the draft. */
export async function pickStory(
  row: DeskRow,
  { as, section }: { as: 'story' | 'brief'; section?: string },
): Promise<IssueBlock | undefined> {
  const block = as === 'brief' ? briefBlockOf(row) : storyBlockOf(row);
  const tellsIt = (other: IssueBlock): boolean => isMadeFrom(other, row);
  return (await addBlockToCurrentDraft(block, { section, tellsIt })) ? block : undefined;
}

export function draftFromDesk(
  body: DraftRequest,
): Promise<{ issue: IssueRecord; added: DraftPlan['added'] }> {
  const { issueId, ...range } = body;
  return fillCurrentDraft((blocks) =>
    api('POST /api/admin/desk/draft/plan', { body: { ...range, blocks } }),
  );
}

/** Tells whether it was new to the draft. A live issue is never touched. */
export async function addBlockToCurrentDraft(
  block: IssueBlock,
  placing: Placing & { afterId?: string } = {},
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
