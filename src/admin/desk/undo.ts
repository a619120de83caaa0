import { atom } from 'nanostores';
import { toast, toastError } from '../components/index.ts';

type Step = () => unknown;

/** How to take back each step, the latest last. */
export const $undoSteps = atom<Step[]>([]);

export function remember(step: Step): void {
  $undoSteps.set([...$undoSteps.get(), step]);
}

export function forget(step: Step): void {
  $undoSteps.set($undoSteps.get().filter((other) => other !== step));
}

/** A step that fails can be tried again. */
export async function undo(): Promise<void> {
  const step = $undoSteps.get().at(-1);
  if (!step) {
    toast({ title: 'Nothing to undo' });
    return;
  }

  forget(step);
  try {
    await step();
  } catch (error) {
    remember(step);
    toastError('Failed to undo', error);
  }
}
