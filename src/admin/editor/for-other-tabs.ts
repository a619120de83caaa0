import { atom, computed } from 'nanostores';
import type { StoryBlock } from '../../document/story-block.ts';
import { navigate } from '../navigation.ts';
import {
  addToCurrentDraft,
  isCurrentDraft,
  openCurrentDraft,
  storiesInTheMaking,
} from './state/current-draft.ts';
import { removeStory, undoRemoval } from './state/story-blocks.ts';
import { editor, refreshIssues, startEditor } from './this-tab.ts';

// What other tabs of the portal may do with the editor.

/** The stories of the draft that the next one would join, while the editor has none open. */
const $unopened = atom<StoryBlock[]>([]);

export const $currentStories = computed([editor.$state, $unopened], (state, unopened) =>
  isCurrentDraft(state) ? state.form.stories : unopened,
);

/** Brings `$currentStories` up to date. It opens nothing: a blank form stays blank. */
export async function lookAtCurrentDraft(): Promise<void> {
  $unopened.set([]);
  await startEditor();
  if (isCurrentDraft(editor.$state.get())) return;

  const stories = await storiesInTheMaking(editor);
  if (!isCurrentDraft(editor.$state.get())) $unopened.set(stories);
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

  const workingCopy = editor.$workingCopy.get();
  removeStory(workingCopy, storyId);
  return () => undoRemoval(workingCopy, storyId);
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
