import { atom, computed } from 'nanostores';
import type { IssueBlock, StoryBlock } from '../../document/blocks/block.ts';
import { navigate } from '../navigation.ts';
import { removeBlock } from './state/blocks.ts';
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

const $currentBlocks = computed([editor.$state, $unopened], (state, unopened) =>
  isCurrentDraft(state) ? state.form.blocks : unopened,
);

export const $currentStories = computed($currentBlocks, (blocks) =>
  blocks.filter((block) => block.kind === 'story'),
);

/** Brings `$currentStories` up to date. It opens nothing: a blank form stays blank. */
export async function lookAtCurrentDraft(): Promise<void> {
  $unopened.set([]);
  await startEditor();
  if (isCurrentDraft(editor.$state.get())) return;

  const blocks = await blocksInTheMaking(editor);
  if (!isCurrentDraft(editor.$state.get())) $unopened.set(blocks);
}

/** Returns those that the draft didn't have. A live issue is never touched. */
export async function addStoriesToCurrentDraft(stories: StoryBlock[]): Promise<StoryBlock[]> {
  await startEditor();
  const added = await addToCurrentDraft(editor, stories);
  $unopened.set([]);
  return added;
}

/** Returns how to put the story back in its place, with whatever was written into it. */
export async function removeStoryFromCurrentDraft(storyId: string): Promise<() => void> {
  await openCurrentDraft(editor);
  $unopened.set([]);

  return removeBlock(editor.$workingCopy.get(), storyId);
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
