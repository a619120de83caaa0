import { atom, type ReadableAtom } from 'nanostores';
import type { IssueRecord } from '../../../contract/issues.ts';
import { isSame } from '../../../lib/merge.ts';
import type { UnfinishedPicture } from '../../rich-text/pictures/unfinished.ts';
import type { Copies } from './copies.ts';
import { type IssueForm, isBlank, isSameText } from './form.ts';
import { type Spot, valueAt } from './merge.ts';

/** What the server may lack. A local copy keeps this through a crash. */
export interface Work {
  form: IssueForm;
  /** The form as the server had it when last heard from: the base of every merge. */
  saved: IssueForm;
  /** A save that has had no answer. The record's `writers` tells whether it has arrived. */
  sent: { writer: { key: string; save: number }; form: IssueForm } | null;
  /** Changed both here and elsewhere. The server keeps its own until the editor has chosen. */
  clashes: Spot[];
  /** The next save replaces text that was written elsewhere, which must stay as a revision. */
  replacesOthers: boolean;
  pictures: UnfinishedPicture[];
}

export interface WorkingCopyState extends Work {
  /** The record that `saved` shows. Null until something has been written and stored. */
  issue: IssueRecord | null;
  isSaving: boolean;
  /** Why the last save failed. */
  failure: string | null;
  /** Its issue was deleted elsewhere, and comes back only by Save Newsletter. */
  isDeleted: boolean;
  /** Save Newsletter has just been pressed for the first time. */
  isReady: boolean;
  isOpen: boolean;
  /** The last change to the form was made elsewhere, so it is no step for Undo. */
  isRemote: boolean;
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

/** True until Save Newsletter is first pressed. */
export function isNew({ issue }: WorkingCopyState): boolean {
  return issue?.onlyAutosaved ?? true;
}

export function hasUnsavedText({ form, saved, sent, issue }: WorkingCopyState): boolean {
  return sent !== null || (issue ? !isSameText(form, saved) : !isBlank(form));
}

/** Also a picture on its way, and a correction note, which only an update of a live issue takes. */
export function hasUnsavedWork(state: WorkingCopyState): boolean {
  return hasUnsavedText(state) || state.form.correction !== '' || state.pictures.length > 0;
}

export function createWorkingCopy(
  copies: Copies,
  form: IssueForm,
  issue: IssueRecord | null,
  work?: Work,
): WorkingCopy {
  const key = crypto.getRandomValues(new Uint32Array(4)).join('-');
  const $state = atom<WorkingCopyState>({
    ...{ form, saved: form, sent: null, clashes: [], replacesOthers: false, pictures: [] },
    ...work,
    issue,
    isSaving: false,
    failure: null,
    isDeleted: false,
    isReady: false,
    isOpen: true,
    isRemote: false,
  });

  function update(changes: Partial<WorkingCopyState>): void {
    const state = { ...$state.get(), ...changes };
    const isOpen = (spot: Spot): boolean =>
      !isSame(valueAt(state.form, spot), valueAt(state.saved, spot));
    if (!state.clashes.every(isOpen)) state.clashes = state.clashes.filter(isOpen);

    if (hasUnsavedWork(state)) copies.keep(key, state);
    else copies.discard(key);
    $state.set(state);
  }

  return {
    key,
    $state,
    update,
    edit: (changes) => update({ form: { ...$state.get().form, ...changes }, isRemote: false }),
  };
}
