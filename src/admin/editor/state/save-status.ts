import { isDueForAutosave, savesItself } from './autosave.ts';
import { refusalsOf } from './validation.ts';
import { hasUnsavedText, type WorkingCopyState } from './working-copy.ts';

export interface SaveStatus {
  kind: 'blank' | 'saved' | 'saving' | 'waiting' | 'failed';
  /** Why it is not saved. */
  reason?: string;
  /** The same part was changed here and elsewhere, and the editor has to choose. */
  hasClash?: boolean;
}

export function saveStatus(state: WorkingCopyState): SaveStatus {
  const { issue, form, failure } = state;

  if (state.clashes.length > 0) {
    return { kind: 'failed', reason: 'This issue was changed elsewhere.', hasClash: true };
  }
  if (state.isSaving) return { kind: 'saving' };
  if (state.isDeleted) {
    const reason = 'This issue was deleted elsewhere. Saving makes a new draft of it.';
    return { kind: 'failed', reason };
  }

  if (hasUnsavedText(state)) {
    if (failure) return { kind: 'failed', reason: failure };
    if (!savesItself(state)) {
      const kind = issue?.published ? 'live' : 'scheduled';
      return { kind: 'waiting', reason: `A ${kind} issue changes only with Update Newsletter.` };
    }
    const [refusal] = refusalsOf(form);
    return refusal && !isDueForAutosave(state)
      ? { kind: 'failed', reason: refusal.message }
      : { kind: 'saving' };
  }

  if (state.pictures.length > 0)
    return { kind: 'waiting', reason: 'A picture has not arrived yet.' };
  if (form.correction.trim()) {
    const when = issue?.published ? '' : ', once the issue is live';
    return {
      kind: 'waiting',
      reason: `The correction note goes out with Update Newsletter${when}.`,
    };
  }
  return { kind: issue ? 'saved' : 'blank' };
}
