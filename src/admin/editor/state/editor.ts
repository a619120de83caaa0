import { atom, type ReadableAtom } from 'nanostores';
import pLimit from 'p-limit';
import type { IssueRecord } from '../../../contract/issues.ts';
import type { AutosaveTiming } from '../../api/autosaver.ts';
import { isDueForAutosave, startAutosave } from './autosave.ts';
import type { Copies } from './copies.ts';
import { blankForm, type FormDefaults, formOf, type IssueForm } from './form.ts';
import { type SavingTools, saveWorkingCopy } from './saving.ts';
import {
  createWorkingCopy,
  type Work,
  type WorkingCopy,
  type WorkingCopyState,
} from './working-copy.ts';

export interface EditorTools extends Pick<SavingTools, 'api'> {
  copies: Copies;
  timing: AutosaveTiming;
  defaults: FormDefaults;
}

/** The one working copy that a browser tab has open, and the order in which it talks to the server. */
export interface Editor extends SavingTools {
  copies: Copies;
  $workingCopy: ReadableAtom<WorkingCopy>;
  /** The state of whichever working copy is open. */
  $state: ReadableAtom<WorkingCopyState>;
  /** Runs `task` when all earlier ones have ended, so that no request overtakes another. */
  inTurn<T>(task: () => Promise<T>): Promise<T>;
  /** Closes the open working copy, whose unsaved work stays on offer, and opens an issue or a blank form. */
  show(issue: IssueRecord | null, work?: Work): WorkingCopy;
  /** Saves a draft without waiting for a pause. A failure shows on the working copy. */
  autosaveNow(): Promise<void>;
  setDefaults(defaults: Partial<FormDefaults>): void;
}

export function createEditor({ api, copies, timing, ...tools }: EditorTools): Editor {
  let defaults = tools.defaults;
  const inTurn = pLimit(1);

  const saving: SavingTools = { api, defaults: () => defaults };
  const $workingCopy = atom(newWorkingCopy(null));
  const $state = atom($workingCopy.get().$state.get());

  function autosave(workingCopy: WorkingCopy): Promise<void> {
    return inTurn(async () => {
      const state = workingCopy.$state.get();
      if (!state.isOpen || !isDueForAutosave(state)) return;
      await saveWorkingCopy(saving, workingCopy, { autosave: true });
    });
  }

  function newWorkingCopy(issue: IssueRecord | null, work?: Work): WorkingCopy {
    const form = issue ? formOf(issue) : blankForm(defaults);
    const workingCopy = createWorkingCopy(copies, form, issue, work);

    startAutosave(workingCopy, () => autosave(workingCopy), timing);
    workingCopy.$state.listen((state) => {
      if (state.isOpen) $state.set(state);
    });
    return workingCopy;
  }

  function show(issue: IssueRecord | null, work?: Work): WorkingCopy {
    const workingCopy = newWorkingCopy(issue, work);
    $workingCopy.get().update({ isOpen: false });
    $workingCopy.set(workingCopy);
    workingCopy.update({});
    return workingCopy;
  }

  function setDefaults(changes: Partial<FormDefaults>): void {
    defaults = { ...defaults, ...changes };
    const { form, saved, sent, issue, isDeleted } = $state.get();
    if (issue || sent || isDeleted) return;

    const untouched: Partial<IssueForm> = Object.fromEntries(
      Object.entries(changes).filter(([name]) => {
        const field = name as keyof FormDefaults;
        return form[field] === saved[field];
      }),
    );
    $workingCopy.get().update({ form: { ...form, ...untouched }, saved: { ...saved, ...changes } });
  }

  return {
    ...saving,
    copies,
    $workingCopy,
    $state,
    inTurn,
    show,
    setDefaults,
    autosaveNow: async () => void (await Promise.allSettled([autosave($workingCopy.get())])),
  };
}
