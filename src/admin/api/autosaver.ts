import { isPassing } from './errors.ts';

export interface AutosaveTiming {
  /** How long after the last keystroke a save starts. */
  pauseMs: number;
  /** Somebody who never pauses is saved this often. It is also the longest wait between retries. */
  longestMs: number;
}

export const AUTOSAVE_TIMING: AutosaveTiming = { pauseMs: 1500, longestMs: 20_000 };

/** Calls `save` whenever the changes pause, and again after a failure that may pass. */
export function createAutosaver(
  save: () => Promise<unknown>,
  { pauseMs, longestMs } = AUTOSAVE_TIMING,
): { noteChange(): void; stop(): void } {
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
      // `save` shows the reason. What the server refused waits for the next change.
      if (isPassing(error)) saveIn(Math.min(pauseMs * 2 ** ++failures, longestMs));
    }
  }

  return {
    noteChange() {
      deadline ??= Date.now() + longestMs;
      saveIn(Math.min(pauseMs, deadline - Date.now()));
    },
    stop: () => clearTimeout(timer),
  };
}
