import type { IssueBrief } from '../../../contract/issues.ts';
import type { IssueBlock } from '../../../document/blocks/block.ts';
import { addBlocks, type Placing } from './blocks.ts';
import type { LocalCopy } from './copies.ts';
import type { Editor } from './editor.ts';
import { open, reset, restoreCopy } from './opening.ts';
import { hasUnsavedWork, type WorkingCopyState } from './working-copy.ts';

// The current draft is the one that is open in the editor, or else the one in the making: stories
// that were added in a tab since closed, or the draft that follows the last issue.

/** Whether the open working copy is the current draft. A blank form is none yet. */
export function isCurrentDraft(state: WorkingCopyState): boolean {
  return takesStories(state) && (state.issue !== null || hasUnsavedWork(state));
}

/** Adds blocks from outside the editor, and returns those that the draft didn't have. */
export async function addToCurrentDraft(
  editor: Editor,
  blocks: IssueBlock[],
  placing?: Placing,
): Promise<IssueBlock[]> {
  await openCurrentDraft(editor);
  return addBlocks(editor.$workingCopy.get(), blocks, placing);
}

export async function blocksInTheMaking(editor: Editor): Promise<IssueBlock[]> {
  const interrupted = interruptedWork(editor);
  if (interrupted) return interrupted.form.blocks;

  const next = nextDraft(await editor.api.list());
  return next ? (await editor.api.find(next.id)).blocks : [];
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

/** Not so a live or scheduled issue, which is finished. */
function takesStories({ issue }: WorkingCopyState): boolean {
  return (issue?.status ?? 'draft') === 'draft';
}

function interruptedWork({ copies }: Editor): LocalCopy | undefined {
  return copies.$offers
    .get()
    .find(
      ({ tab, issueId, form }) =>
        tab !== null && issueId === null && form.blocks.some((block) => 'groupId' in block),
    );
}

function nextDraft(issues: IssueBrief[]): IssueBrief | undefined {
  const finished = issues.filter((issue) => issue.status !== 'draft');
  return issues
    .filter((issue) => issue.status === 'draft')
    .filter((draft) => finished.every((issue) => issue.issueNumber < draft.issueNumber))
    .sort((a, b) => b.updatedAt.localeCompare(a.updatedAt))[0];
}
