import type {
  IssueBrief,
  IssueRecord,
  RepairAnswer,
  RepairPreview,
  Revision,
} from '../../../contract/issues.ts';
import type { Correction } from '../../../document/issue.ts';
import type { Editor } from './editor.ts';
import { draftOf, formOf, repairedForm } from './form.ts';
import { type SaveOptions, saveWorkingCopy, withOwnVersion } from './saving.ts';
import { firstProblem } from './validation.ts';
import {
  buildOn,
  catchUp,
  expectText,
  hasUnsavedText,
  hasUnsavedWork,
  noteStatus,
  type WorkingCopy,
  withStatus,
} from './working-copy.ts';

/** A first save clears the form for the next issue, unless `stay` is set or typing went on. */
export function save(
  editor: Editor,
  { stay = false, ...options }: SaveOptions & { stay?: boolean } = {},
): Promise<IssueRecord> {
  const workingCopy = editor.$workingCopy.get();

  return editor.inTurn(async () => {
    const isNew = workingCopy.$state.get().issue === null;
    const record = await saveWorkingCopy(editor, workingCopy, options);
    if (!isNew) return record;

    const state = workingCopy.$state.get();
    if (state.isOpen && !stay && !hasUnsavedWork(state)) editor.show(null);
    editor.setDefaults({ issueNumber: String(record.issueNumber + 1) });
    if (!editor.$state.get().issue) editor.$ready.set(record);
    return record;
  });
}

/** With `date`, the issue gets that publication date first. */
export function publish(editor: Editor, id: number, date?: string): Promise<void> {
  return goPublic(editor, id, date, () => editor.api.publish(id));
}

export function schedule(editor: Editor, id: number, at: Date, date?: string): Promise<void> {
  return goPublic(editor, id, date, () => editor.api.schedule(id, at));
}

export function unpublish(editor: Editor, id: number): Promise<void> {
  return editor.inTurn(async () => takeStatus(editor, await editor.api.unpublish(id)));
}

export function unschedule(editor: Editor, id: number): Promise<void> {
  return editor.inTurn(async () => takeStatus(editor, await editor.api.unschedule(id)));
}

/** Tells the open issue, or the one in the Ready banner, whether it is live. */
export function takeStatus(editor: Editor, record: IssueBrief): void {
  const ready = editor.$ready.get();
  if (ready?.id === record.id) editor.$ready.set(withStatus(ready, record));
  noteStatus(editor.$workingCopy.get(), record);
}

/** Replaces the note of one of the open issue's corrections. An empty one removes it. */
export function changeCorrection(editor: Editor, old: Correction, note: string): Promise<void> {
  const workingCopy = editor.$workingCopy.get();

  return editor.inTurn(async () => {
    const record = await withOwnVersion(editor.api, workingCopy, () => {
      const { id, version, corrections } = savedIssueOf(workingCopy);
      const index = corrections.findIndex(
        (other) => other.date === old.date && other.note === old.note,
      );
      const changed = corrections.map((other, at) => (at === index ? { ...other, note } : other));
      return editor.api.setCorrections(
        id,
        changed.filter((other) => other.note),
        version,
      );
    });
    buildOn(workingCopy, record);
  });
}

/** Does what `agrees` to, and nothing where the answer is no. */
export function repair(
  editor: Editor,
  id: number,
  agrees: (preview: RepairPreview) => Promise<boolean>,
): Promise<RepairAnswer | null> {
  return editor.inTurn(async () => {
    const preview = await editor.api.previewRepair(id);
    if (preview.changes.length > 0 && !(await agrees(preview))) return null;

    const workingCopy = workingCopyOf(editor, id);
    // After a save without an answer, only the server knows which text is about to be repaired.
    if (workingCopy?.$state.get().saved === null) catchUp(workingCopy, await editor.api.find(id));

    const before = workingCopy?.$state.get().issue;
    // Repair leaves the read time as it is.
    if (workingCopy && before) {
      expectText(workingCopy, {
        ...repairedForm(formOf(before)),
        readTime: String(before.readTime),
      });
    }

    const result = await editor.api.repair(id, preview.version);
    const state = workingCopy?.$state.get();
    if (!workingCopy || !state?.isOpen || !result.wasRepaired) return result;

    if (!hasUnsavedWork(state)) {
      editor.show(result.newsletter);
    } else if (!state.hasConflict && result.newsletter.version === (before?.version ?? 0) + 1) {
      // Only the repair came between, so the unsaved text gets the same treatment and carries on.
      buildOn(workingCopy, result.newsletter, { form: repairedForm(state.form), saved: null });
    }
    return result;
  });
}

/**
 * Brings back a revision of the open issue, and tells whether all that it replaces is in the
 * history. Unsaved edits that the server would refuse are only on offer.
 */
export async function restoreRevision(editor: Editor, revision: Revision): Promise<boolean> {
  const workingCopy = editor.$workingCopy.get();

  await editor.autosaveNow();
  return editor.inTurn(async () => {
    const state = workingCopy.$state.get();
    const isKept = hasUnsavedText(state) && !firstProblem(state.form);
    if (isKept) await editor.api.keepRevision(savedIssueOf(workingCopy).id, draftOf(state.form));

    const record = await withOwnVersion(editor.api, workingCopy, () => {
      const { id, version } = savedIssueOf(workingCopy);
      expectText(workingCopy, formOf(revision));
      return editor.api.restore(id, revision.id, version);
    });
    if (workingCopy.$state.get().isOpen) editor.show(record);
    return isKept || !hasUnsavedText(state);
  });
}

export async function remove(editor: Editor, id: number): Promise<void> {
  await editor.inTurn(async () => {
    await editor.api.delete(id);
    if (editor.$ready.get()?.id === id) editor.$ready.set(null);
    if (workingCopyOf(editor, id)) editor.show(null);
  });
}

/** What goes public is what stands in the form, so an open issue is saved first. */
function goPublic(
  editor: Editor,
  id: number,
  publicationDate: string | undefined,
  request: () => Promise<IssueRecord>,
): Promise<void> {
  const workingCopy = workingCopyOf(editor, id);
  if (publicationDate) workingCopy?.edit({ publicationDate });

  return editor.inTurn(async () => {
    // Saving even an unchanged form makes sure that no text from elsewhere goes out unseen.
    if (workingCopy) await saveWorkingCopy(editor, workingCopy);
    else if (publicationDate) await editor.api.update(id, { publicationDate }, {});

    const record = await request();
    if (editor.$ready.get()?.id === id) editor.$ready.set(record);
    noteStatus(editor.$workingCopy.get(), record);
  });
}

function savedIssueOf(workingCopy: WorkingCopy): IssueRecord {
  const { issue } = workingCopy.$state.get();
  if (!issue) throw new Error('The issue has been deleted.');
  return issue;
}

function workingCopyOf(editor: Editor, id: number): WorkingCopy | undefined {
  return editor.$state.get().issue?.id === id ? editor.$workingCopy.get() : undefined;
}
