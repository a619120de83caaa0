import { atom, type ReadableAtom } from 'nanostores';
import type { IssueBrief, IssueRecord } from '../../../contract/issues.ts';
import { type Copies, newCopyKey } from './copies.ts';
import { formOf, type IssueForm, isBlank, isSameForm } from './form.ts';
import { fingerprint } from './form-text.ts';

export interface WorkingCopyState {
  form: IssueForm;
  /** The form as the server has it. Null where a failed save leaves that in doubt. */
  saved: IssueForm | null;
  /** The record that the next save builds on. Null until the first save. */
  issue: IssueRecord | null;
  slug: string | null;
  /** Fingerprints of the texts that this working copy loaded, or sent since. */
  ownTexts: number[];
  /** `issue` holds text that was written elsewhere, and nothing is saved until that is settled. */
  hasConflict: boolean;
  isSaving: boolean;
  /** Why the last save failed. */
  failure: string | null;
  isOpen: boolean;
  /** The next save replaces text that was written elsewhere, which must stay as a revision. */
  replacesOthers: boolean;
  /** The last change to the form was made elsewhere, so it is no step for Undo. */
  isRemote: boolean;
  pictures: UnfinishedPicture[];
}

/** It stands on the page, but is in no block's markdown until its file has arrived. */
export interface UnfinishedPicture {
  upload: string;
  caption: string;
  alt: string;
  /** The block that it is in, or follows. */
  blockId?: string;
}

/** True until Save Newsletter is first pressed. */
export function isNew({ issue }: WorkingCopyState): boolean {
  return !issue;
}

/**
 * One opening of an issue, or of a blank form. Whatever it holds that the server doesn't is in a
 * local copy from the same keystroke on, and stays there when the working copy is closed.
 */
export interface WorkingCopy {
  key: string;
  $state: ReadableAtom<WorkingCopyState>;
  update(changes: Partial<WorkingCopyState>): void;
  edit(changes: Partial<IssueForm>): void;
}

export function hasUnsavedWork({ form, saved, issue }: WorkingCopyState): boolean {
  if (!issue && isBlank(form)) return false;
  return saved === null || !isSameForm(form, saved);
}

/** As `hasUnsavedWork`, but for a correction note, which only an update of a live issue takes. */
export function hasUnsavedText(state: WorkingCopyState): boolean {
  return hasUnsavedWork({ ...state, form: { ...state.form, correction: '' } });
}

export function createWorkingCopy(
  copies: Copies,
  form: IssueForm,
  issue: IssueRecord | null,
): WorkingCopy {
  const key = newCopyKey();
  const $state = atom<WorkingCopyState>({
    form,
    saved: form,
    issue,
    slug: issue?.slug ?? null,
    ownTexts: issue ? [fingerprint(formOf(issue))] : [],
    hasConflict: false,
    isSaving: false,
    failure: null,
    isOpen: true,
    replacesOthers: false,
    isRemote: false,
    pictures: [],
  });

  function update(changes: Partial<WorkingCopyState>): void {
    const state = { ...$state.get(), ...changes };
    const { form, issue, slug, ownTexts, isOpen } = state;

    if (hasUnsavedWork(state)) {
      const [issueId, createdAt] = [issue?.id ?? null, issue?.createdAt];
      copies.keep({ key, form, issueId, createdAt, slug, ownTexts }, isOpen);
    } else {
      copies.discard(key);
    }
    $state.set(state);
  }

  return {
    key,
    $state,
    update,
    edit: (changes) => update({ form: { ...$state.get().form, ...changes } }),
  };
}

/** Notes a text that the server may come to hold through this working copy, even if no answer says so. */
export function expectText(workingCopy: WorkingCopy, form: IssueForm): void {
  workingCopy.update({
    ownTexts: [...new Set([...workingCopy.$state.get().ownTexts, fingerprint(form)])],
  });
}

/** Builds on `record` from now on, whoever wrote it. */
export function buildOn(
  workingCopy: WorkingCopy,
  record: IssueRecord,
  changes: Partial<WorkingCopyState> = {},
): void {
  const ownTexts = [fingerprint(formOf(record))];
  workingCopy.update({
    issue: record,
    slug: record.slug,
    ownTexts,
    hasConflict: false,
    ...changes,
  });
}

/** Meets a record that may be newer than the working copy: its own doing, or else a conflict. */
export function catchUp(workingCopy: WorkingCopy, record: IssueRecord): void {
  const { form, ownTexts } = workingCopy.$state.get();
  const text = fingerprint(formOf(record));
  if (!ownTexts.includes(text) && text !== fingerprint(form)) {
    workingCopy.update({ issue: record, hasConflict: true });
    return;
  }

  const noteHasArrived = record.corrections.at(-1)?.note === form.correction.trim();
  buildOn(workingCopy, record, {
    form: noteHasArrived ? { ...form, correction: '' } : form,
    // A save from before a reload may still be on its way.
    ownTexts: [...ownTexts, text],
  });
}

/** Takes over whether the issue is live. The version stays, so that foreign text is still noticed. */
export function noteStatus(workingCopy: WorkingCopy, record: IssueBrief): void {
  const { issue } = workingCopy.$state.get();
  if (issue?.id !== record.id) return;

  workingCopy.update({ issue: withStatus(issue, record) });
}

export function withStatus(issue: IssueRecord, record: IssueBrief): IssueRecord {
  const { status, published, stillPublic, scheduledFor, firstPublishedAt } = record;
  return { ...issue, status, published, stillPublic, scheduledFor, firstPublishedAt };
}
