import type { IssueRecord } from '../../../contract/issues.ts';
import { stampOf } from './address.ts';
import { type LocalCopy, newCopyKey } from './copies.ts';
import type { Editor } from './editor.ts';
import { formOf } from './form.ts';
import { fingerprint } from './form-text.ts';
import { hasCode } from './issue-api.ts';
import { buildsOn } from './released-copy.ts';
import { buildOn, catchUp, hasUnsavedWork } from './working-copy.ts';

/** What a browser tab had open, to carry on with after a reload. */
export interface Bookmark {
  copyKey: string;
  issueId: number | null;
}

export async function open(editor: Editor, id: number): Promise<void> {
  await editor.autosaveNow();
  await editor.inTurn(async () => {
    const state = editor.$state.get();
    if (state.issue?.id === id && hasUnsavedWork(state)) return;

    editor.show(await editor.api.find(id));
    editor.$ready.set(null);
  });
}

/** Reset Form and Cancel Edit. They don't wait for the server, which may be what is wrong. */
export function reset(editor: Editor): void {
  editor.show(null);
  editor.$ready.set(null);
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
    const state = editor.$state.get();
    if (state.issue || hasUnsavedWork(state)) return false;

    const copy = editor.copies.find(copyKey);
    if (copy) {
      await showCopy(editor, copy);
    } else {
      const issue = await findIfThere(editor, issueId);
      if (issue) editor.show(issue);
    }
    return copy !== undefined;
  });
}

/** Ends a conflict in favour of the form. The other text goes on offer, and into the history. */
export function keepMine(editor: Editor): void {
  const { issue } = editor.$state.get();
  if (!issue) return;

  const { id: issueId, createdAt, slug } = issue;
  const theirs = { form: formOf(issue), issueId, createdAt, slug, ownTexts: [] };
  editor.copies.keep({ key: newCopyKey(), ...theirs }, false);
  buildOn(editor.$workingCopy.get(), issue, { saved: null, failure: null, replacesOthers: true });
}

/** Ends a conflict in favour of the server. The form's text goes on offer. */
export function takeTheirs(editor: Editor): void {
  editor.show(editor.$state.get().issue);
}

/** Ends a conflict by parting: the next save makes a new draft of the form. */
export function splitOff(editor: Editor): void {
  editor.$workingCopy.get().update({
    form: { ...editor.$state.get().form, address: null },
    issue: null,
    slug: null,
    saved: null,
    ownTexts: [],
    hasConflict: false,
    failure: null,
  });
}

async function showCopy(editor: Editor, copy: LocalCopy): Promise<void> {
  const found = await findIfThere(editor, copy.issueId);
  const issue = found && isCopyOf(copy, found) ? found : null;
  const slug = issue || copy.issueId === null ? copy.slug : null;

  const workingCopy = editor.show(issue);
  editor.copies.discard(copy.key);
  const isCurrent = issue && copy.releasedTexts && buildsOn(copy.releasedTexts, issue);
  const ownTexts = isCurrent ? [fingerprint(formOf(issue))] : copy.ownTexts;
  workingCopy.update({ form: copy.form, ownTexts, slug });
  if (issue) catchUp(workingCopy, issue);
  editor.$ready.set(null);
}

/** Another site on the same address, or a restored backup, may have given the id to another issue. */
function isCopyOf({ createdAt, slug }: LocalCopy, issue: IssueRecord): boolean {
  if (createdAt) return createdAt === issue.createdAt;
  return (stampOf(slug) ?? slug) === (stampOf(issue.slug) ?? issue.slug);
}

async function findIfThere(editor: Editor, id: number | null): Promise<IssueRecord | null> {
  try {
    return id === null ? null : await editor.api.find(id);
  } catch (error) {
    if (hasCode(error, 'NOT_FOUND')) return null;
    throw error;
  }
}
