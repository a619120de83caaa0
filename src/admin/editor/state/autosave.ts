import { isSameText } from './form.ts';
import { isPassing } from './issue-api.ts';
import { sendable } from './saving.ts';
import { hasUnsavedText, type WorkingCopy, type WorkingCopyState } from './working-copy.ts';

export interface AutosaveTiming {
  /** How long after the last keystroke a save starts. */
  pauseMs: number;
  /** Somebody who never pauses is saved this often. It is also the longest wait between retries. */
  longestMs: number;
}

export const AUTOSAVE_TIMING: AutosaveTiming = { pauseMs: 1500, longestMs: 20_000 };

/** Only a plain draft: a scheduled issue could go live in the middle of a sentence. */
export function savesItself({ issue, isDeleted }: WorkingCopyState): boolean {
  return issue ? issue.status === 'draft' : !isDeleted;
}

export function isDueForAutosave(state: WorkingCopyState): boolean {
  if (!savesItself(state) || !hasUnsavedText(state)) return false;
  return state.sent !== null || !isSameText(sendable(state), state.saved);
}

/** Calls `save` whenever typing pauses, and again after a failure that may pass. */
export function startAutosave(
  workingCopy: WorkingCopy,
  save: () => Promise<void>,
  { pauseMs, longestMs }: AutosaveTiming,
): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let deadline: number | undefined;
  let failures = 0;

  function saveIn(delayMs: number): void {
    clearTimeout(timer);
    timer = setTimeout(attempt, delayMs);
  }

  async function attempt(): Promise<void> {
    deadline = undefined;
    try {
      await save();
      failures = 0;
    } catch (error) {
      // The working copy shows the reason. What the server refused waits for the next change.
      if (isPassing(error)) saveIn(Math.min(pauseMs * 2 ** ++failures, longestMs));
    }
  }

  workingCopy.$state.listen((state, before) => {
    if (!state.isOpen) return clearTimeout(timer);
    const isAsBefore =
      state.form === before?.form && state.clashes.length === before.clashes.length;
    if (isAsBefore && savesItself(state) === savesItself(before)) return;

    deadline ??= Date.now() + longestMs;
    saveIn(Math.min(pauseMs, deadline - Date.now()));
  });
}
