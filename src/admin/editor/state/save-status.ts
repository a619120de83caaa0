import { savesItself } from './autosave.ts';
import { firstProblem } from './validation.ts';
import { hasUnsavedText, hasUnsavedWork, type WorkingCopyState } from './working-copy.ts';

export interface SaveStatus {
  kind: 'blank' | 'saved' | 'saving' | 'waiting' | 'failed';
  /** Why it is not saved. */
  reason?: string;
  /** The same part was changed here and elsewhere, and the editor has to choose. */
  hasClash?: boolean;
}

export function saveStatus(state: WorkingCopyState): SaveStatus {
  const { issue, form, failure } = state;

  if (state.isSaving) return { kind: 'saving' };
  if (state.hasConflict)
    return { kind: 'failed', reason: 'This issue was changed elsewhere.', hasClash: true };
  if (!hasUnsavedWork(state)) return { kind: issue ? 'saved' : 'blank' };
  if (failure) return { kind: 'failed', reason: failure };
  if (!issue) return { kind: 'waiting', reason: 'Save once, then it saves itself.' };

  if (!hasUnsavedText(state)) {
    const when = issue.published ? '' : ', once the issue is live';
    return {
      kind: 'waiting',
      reason: `The correction note goes out with Update Newsletter${when}.`,
    };
  }
  if (!savesItself(state)) {
    const kind = issue.published ? 'live' : 'scheduled';
    return { kind: 'waiting', reason: `A ${kind} issue changes only with Update Newsletter.` };
  }

  const problem = firstProblem(form);
  return problem ? { kind: 'failed', reason: problem.message } : { kind: 'saving' };
}
