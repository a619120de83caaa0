import type { IssueBrief, IssueRecord } from '../../../contract/issues.ts';
import { hasCode } from '../../api/errors.ts';
import type { LocalCopy } from './copies.ts';
import type { Editor } from './editor.ts';
import { blankForm, formOf, isSameText } from './form.ts';
import { differences } from './merge.ts';
import { receive } from './receive.ts';
import { noteDeletion } from './saving.ts';
import { hasUnsavedWork, type Work, type WorkingCopyState } from './working-copy.ts';

/** What a browser tab had open, to carry on with after a reload. */
export interface Bookmark {
  copyKey: string;
  issueId: number | null;
}

export async function open(editor: Editor, id: number): Promise<void> {
  await editor.autosaveNow();
  await editor.inTurn(async () => takeUp(editor, await editor.api.find(id)));
}

/** Opens the issue, or merges it into the form if it is open already. */
export function takeUp(editor: Editor, record: IssueRecord): void {
  if (editor.$state.get().issue?.id === record.id) receive(editor.$workingCopy.get(), record);
  else editor.show(record);
}

export function isUntouched(state: WorkingCopyState): boolean {
  return !state.issue && !hasUnsavedWork(state);
}

/**
 * Merges in what has happened to the open issue elsewhere. Gives the current draft, and tells
 * whether there was anything to merge.
 */
export function catchUp(editor: Editor): Promise<{ current: IssueBrief | null; isNews: boolean }> {
  return editor.inTurn(async () => {
    const workingCopy = editor.$workingCopy.get();
    const { issue } = workingCopy.$state.get();
    const { open, current } = await editor.api.state(issue?.id);

    const isNews = issue !== null && isBehind(issue, open);
    if (isNews && open) receive(workingCopy, await editor.api.find(open.id));
    else if (isNews) noteDeletion(workingCopy);
    return { current, isNews };
  });
}

function isBehind(issue: IssueRecord, latest: IssueBrief | null): boolean {
  const telling = ['version', 'status', 'scheduledFor', 'onlyAutosaved', 'stillPublic'] as const;
  return telling.some((field) => issue[field] !== latest?.[field]);
}

export async function restoreCopy(editor: Editor, key: string): Promise<void> {
  await editor.autosaveNow();
  await editor.inTurn(async () => {
    const copy = editor.copies.find(key);
    if (copy) await showCopy(editor, copy);
    await editor.copies.refresh();
  });
}

/** Carries on after a reload, unless something is open. Tells whether unsaved work came back. */
export function resume(editor: Editor, { copyKey, issueId }: Bookmark): Promise<boolean> {
  return editor.inTurn(async () => {
    if (!isUntouched(editor.$state.get())) return false;

    const copy = editor.copies.find(copyKey);
    if (copy) {
      await showCopy(editor, copy);
    } else {
      const issue = await findIfThere(editor, issueId);
      if (issue) editor.show(issue);
    }
    return hasUnsavedWork(editor.$state.get());
  });
}

/** A tab that is closed just after a keystroke sends its last save, but never hears the answer. */
export async function dropArrivedOffers(editor: Editor): Promise<void> {
  for (const { key, form, sent, issueId, pictures } of editor.copies.$offers.get()) {
    if (!sent || !isSameText(form, sent.form) || form.correction || pictures.length > 0) continue;

    const issue = await findIfThere(editor, issueId);
    if (issue?.writers[sent.writer.key] === sent.writer.save) editor.copies.discard(key);
  }
}

async function showCopy(editor: Editor, copy: LocalCopy): Promise<void> {
  const found = await findIfThere(editor, copy.issueId);
  const issue = found && isCopyOf(copy, found) ? found : null;

  const workingCopy = editor.show(issue, workOf(editor, copy, issue));
  editor.copies.discard(copy.key);
  if (issue) receive(workingCopy, issue);
}

function workOf(editor: Editor, copy: LocalCopy, issue: IssueRecord | null): Work {
  const { form, saved, sent, clashes, replacesOthers, pictures, issueId, keptAt } = copy;
  const work = { form, sent, clashes, replacesOthers, pictures };

  if (!issue) {
    const blank = blankForm(editor.defaults());
    return { ...work, saved: blank, clashes: [], sent: issueId === null ? sent : null };
  }
  if (saved) return { ...work, saved };

  // Without a base, nothing tells whose a difference is once the issue has been saved since.
  const stored = formOf(issue);
  const unsure = differences(form, {
    ...stored,
    template: form.template,
    correction: form.correction,
  });
  return {
    ...work,
    saved: stored,
    replacesOthers: true,
    clashes: issue.updatedAt > keptAt ? unsure : [],
  };
}

/** Another site on the same address, or a restored backup, may have given the id to another issue. */
function isCopyOf({ createdAt, keptAt }: LocalCopy, issue: IssueRecord): boolean {
  return createdAt ? createdAt === issue.createdAt : issue.createdAt <= keptAt;
}

async function findIfThere(editor: Editor, id: number | null): Promise<IssueRecord | null> {
  try {
    return id === null ? null : await editor.api.find(id);
  } catch (error) {
    if (hasCode(error, 'NOT_FOUND')) return null;
    throw error;
  }
}
