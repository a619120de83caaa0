import type { IssueBrief } from '../../../contract/issues.ts';
import type { StoryBlock } from '../../../document/story-block.ts';
import type { LocalCopy } from './copies.ts';
import type { Editor } from './editor.ts';
import { open, reset, restoreCopy } from './opening.ts';
import { addStories } from './story-blocks.ts';
import { hasUnsavedWork, type WorkingCopyState } from './working-copy.ts';

// The current draft is the one that is open in the editor, or else the one in the making: stories
// that were added in a tab since closed, or the draft that follows the last issue.

/** Whether the open working copy is the current draft. A blank form is none yet. */
export function isCurrentDraft(state: WorkingCopyState): boolean {
  return takesStories(state) && (state.issue !== null || hasUnsavedWork(state));
}

/** Adds stories from outside the editor, and returns those that the draft didn't have. */
export async function addToCurrentDraft(
  editor: Editor,
  stories: StoryBlock[],
): Promise<StoryBlock[]> {
  await openCurrentDraft(editor);
  return addStories(editor.$workingCopy.get(), stories);
}

export async function storiesInTheMaking(editor: Editor): Promise<StoryBlock[]> {
  const interrupted = interruptedWork(editor);
  if (interrupted) return interrupted.form.stories;

  const next = nextDraft(await editor.api.list());
  return next ? (await editor.api.find(next.id)).stories : [];
}

/** Leaves a blank form open where there is no current draft. */
export async function openCurrentDraft(editor: Editor): Promise<void> {
  if (isCurrentDraft(editor.$state.get())) return;

  const next = nextDraft(await editor.api.list());
  // Stories that were added while the list was on its way have settled the question.
  if (isCurrentDraft(editor.$state.get())) return;

  const interrupted = interruptedWork(editor);
  if (interrupted) await restoreCopy(editor, interrupted.key);
  else if (next) await open(editor, next.id);

  if (!takesStories(editor.$state.get())) {
    await editor.autosaveNow();
    if (!takesStories(editor.$state.get())) reset(editor);
  }
}

/** Not so a live or scheduled issue, which is finished, or a freetext one, which has no stories. */
function takesStories({ issue, form }: WorkingCopyState): boolean {
  return (issue?.status ?? 'draft') === 'draft' && form.template === 'stories';
}

function interruptedWork({ copies }: Editor): LocalCopy | undefined {
  return copies.$offers
    .get()
    .find(({ tab, issueId, form }) => tab !== null && issueId === null && form.stories.length > 0);
}

function nextDraft(issues: IssueBrief[]): IssueBrief | undefined {
  const finished = issues.filter((issue) => issue.status !== 'draft');
  return issues
    .filter((issue) => issue.status === 'draft' && issue.template === 'stories')
    .filter((draft) => finished.every((issue) => issue.issueNumber < draft.issueNumber))
    .sort((a, b) => b.updatedAt.localeCompare(a.updatedAt))[0];
}
