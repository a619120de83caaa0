import { isCopied } from '../../../document/copied-text.ts';
import type { StoryBlock } from '../../../document/story-block.ts';
import type { WorkingCopy } from './working-copy.ts';

/** Every keystroke asks about every story, and only one of them has changed. */
const verdicts = new WeakMap<StoryBlock, boolean>();

/** Appends those that the working copy doesn't tell yet, and returns them. */
export function addStories(workingCopy: WorkingCopy, added: StoryBlock[]): StoryBlock[] {
  const stories = [...storiesOf(workingCopy)];
  for (const story of added) {
    if (!stories.some((other) => isSameStory(story, other))) stories.push(story);
  }
  const fresh = stories.slice(storiesOf(workingCopy).length);
  workingCopy.edit({ stories });
  return fresh;
}

export function changeStory(
  workingCopy: WorkingCopy,
  id: string,
  changes: Partial<StoryBlock>,
): void {
  const stories = storiesOf(workingCopy).map((story) =>
    story.id === id ? { ...story, ...changes } : story,
  );
  workingCopy.edit({ stories });
}

export function moveStory(workingCopy: WorkingCopy, from: number, to: number): void {
  const stories = storiesOf(workingCopy);
  const story = stories[from];
  if (!story || !stories[to]) return;

  workingCopy.edit({ stories: stories.toSpliced(from, 1).toSpliced(to, 0, story) });
}

export function removeStory(workingCopy: WorkingCopy, id: string): void {
  const { form, removed } = workingCopy.$state.get();
  const index = form.stories.findIndex((story) => story.id === id);
  const story = form.stories[index];
  if (!story) return;

  workingCopy.update({
    form: { ...form, stories: form.stories.toSpliced(index, 1) },
    removed: [...removed.filter((entry) => entry.story.id !== id), { story, index }],
  });
}

export function undoRemoval(workingCopy: WorkingCopy, id: string): void {
  const { form, removed } = workingCopy.$state.get();
  const entry = removed.find(({ story }) => story.id === id);
  if (!entry) return;

  const others = form.stories.filter((story) => story.id !== id);
  workingCopy.update({
    form: { ...form, stories: others.toSpliced(entry.index, 0, entry.story) },
    removed: removed.filter((other) => other !== entry),
  });
}

export function isSourcesWords(story: StoryBlock): boolean {
  const verdict = verdicts.get(story) ?? isCopied(story.description, story.excerpt);
  verdicts.set(story, verdict);
  return verdict;
}

export function isSameStory(a: StoryBlock, b: StoryBlock): boolean {
  return (
    a.id === b.id ||
    (a.groupId !== null && a.groupId === b.groupId) ||
    (a.sourceUrl !== '' && a.sourceUrl === b.sourceUrl)
  );
}

function storiesOf(workingCopy: WorkingCopy): StoryBlock[] {
  return workingCopy.$state.get().form.stories;
}
