import { type AutosaveTiming, createAutosaver } from '../../api/autosaver.ts';
import { isSameText } from './form.ts';
import { sendable } from './saving.ts';
import { hasUnsavedText, type WorkingCopy, type WorkingCopyState } from './working-copy.ts';

/** Only a plain draft: a scheduled issue could go live in the middle of a sentence. */
export function savesItself({ issue, isDeleted }: WorkingCopyState): boolean {
  return issue ? issue.status === 'draft' : !isDeleted;
}

export function isDueForAutosave(state: WorkingCopyState): boolean {
  if (!savesItself(state) || !hasUnsavedText(state)) return false;
  return state.sent !== null || !isSameText(sendable(state), state.saved);
}

export function startAutosave(
  workingCopy: WorkingCopy,
  save: () => Promise<void>,
  timing: AutosaveTiming,
): void {
  const autosaver = createAutosaver(save, timing);
  // Work that a reload has brought back must not wait for the next keystroke.
  if (isDueForAutosave(workingCopy.$state.get())) autosaver.noteChange();

  workingCopy.$state.listen((state, before) => {
    if (!state.isOpen) return autosaver.stop();
    const isAsBefore =
      state.form === before?.form && state.clashes.length === before.clashes.length;
    if (!isAsBefore || savesItself(state) !== savesItself(before)) autosaver.noteChange();
  });
}
