import { atom, type ReadableAtom, type WritableAtom } from 'nanostores';
import type { IssueRecord } from '../../../contract/issues.ts';
import { type AutosaveTiming, isDueForAutosave, startAutosave } from './autosave.ts';
import type { Copies } from './copies.ts';
import { blankForm, type FormDefaults, formOf, type IssueForm } from './form.ts';
import { type SavingTools, saveWorkingCopy } from './saving.ts';
import { createWorkingCopy, type WorkingCopy, type WorkingCopyState } from './working-copy.ts';

export interface EditorTools extends Omit<SavingTools, 'defaultAuthor'> {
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
  /** The issue that the Ready banner is about: a new draft, also once it is published. */
  $ready: WritableAtom<IssueRecord | null>;
  /** Runs `task` when all earlier ones have ended, so that no request overtakes another. */
  inTurn<T>(task: () => Promise<T>): Promise<T>;
  /** Closes the open working copy, whose unsaved work stays on offer, and opens an issue or a blank form. */
  show(issue: IssueRecord | null): WorkingCopy;
  /** Saves a draft without waiting for a pause. A failure shows on the working copy. */
  autosaveNow(): Promise<void>;
  setDefaults(defaults: Partial<FormDefaults>): void;
}

export function createEditor({ api, copies, timing, ...tools }: EditorTools): Editor {
  let defaults = tools.defaults;
  let lastTask: Promise<unknown> = Promise.resolve();

  const saving: SavingTools = { api, defaultAuthor: () => defaults.author };
  const $workingCopy = atom(newWorkingCopy(null));
  const $state = atom($workingCopy.get().$state.get());

  function inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = lastTask.then(task);
    lastTask = Promise.allSettled([result]);
    return result;
  }

  function autosave(workingCopy: WorkingCopy): Promise<void> {
    return inTurn(async () => {
      if (!isDueForAutosave(workingCopy.$state.get())) return;
      await saveWorkingCopy(saving, workingCopy, { autosave: true });
    });
  }

  function newWorkingCopy(issue: IssueRecord | null): WorkingCopy {
    const form = issue ? formOf(issue) : blankForm(defaults);
    const workingCopy = createWorkingCopy(copies, form, issue);

    startAutosave(workingCopy, () => autosave(workingCopy), timing);
    workingCopy.$state.listen((state) => {
      if (state.isOpen) $state.set(state);
    });
    return workingCopy;
  }

  function show(issue: IssueRecord | null): WorkingCopy {
    const workingCopy = newWorkingCopy(issue);
    $workingCopy.get().update({ isOpen: false });
    $workingCopy.set(workingCopy);
    $state.set(workingCopy.$state.get());
    return workingCopy;
  }

  function setDefaults(changes: Partial<FormDefaults>): void {
    defaults = { ...defaults, ...changes };
    const { form, saved, issue } = $state.get();
    if (issue || !saved) return;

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
    $ready: atom<IssueRecord | null>(null),
    inTurn,
    show,
    setDefaults,
    autosaveNow: async () => void (await Promise.allSettled([autosave($workingCopy.get())])),
  };
}
