import type {
  IssueRecord,
  RepairAnswer,
  RepairPreview,
  Revision,
} from '../../../contract/issues.ts';
import { kindOf } from '../../../document/blocks/kinds/index.ts';
import type { Correction } from '../../../document/issue.ts';
import { isSame } from '../../../lib/merge.ts';
import { savesItself } from './autosave.ts';
import type { Editor } from './editor.ts';
import { draftOf, repairedForm } from './form.ts';
import { blockOf, type Spot, takeOver, valueAt } from './merge.ts';
import { receive } from './receive.ts';
import { refuseClashes, type SaveOptions, saveWorkingCopy, withLatest } from './saving.ts';
import { acceptable, firstProblem, refusalsOf } from './validation.ts';
import { hasUnsavedText, isNew, type WorkingCopy } from './working-copy.ts';

/** Save Newsletter and Update Newsletter. */
export function save(editor: Editor, options: SaveOptions = {}): Promise<IssueRecord> {
  const workingCopy = editor.$workingCopy.get();

  return editor.inTurn(async () => {
    const isFirst = isNew(workingCopy.$state.get());
    const record = await saveWorkingCopy(editor, workingCopy, options);
    if (isFirst) workingCopy.update({ isReady: true });
    return record;
  });
}

/** Gives the stored issue once that is what stands in the form, or throws why it can't be. */
export function finishSaving(editor: Editor, keepAddress = false): Promise<IssueRecord> {
  const workingCopy = editor.$workingCopy.get();
  const now = () => workingCopy.$state.get();

  return editor.inTurn(async () => {
    const { issue } = now();
    if (!issue && !hasUnsavedText(now())) throw firstProblem(now().form);

    await sendEmailLines(editor, workingCopy);

    // Even an unchanged form is sent, which brings in what was changed elsewhere.
    const record =
      issue && !savesItself(now())
        ? await editor.api.find(issue.id)
        : await saveWorkingCopy(editor, workingCopy, { autosave: true, keepAddress });
    receive(workingCopy, record);
    if (keepAddress && !issue)
      await saveWorkingCopy(editor, workingCopy, { autosave: true, keepAddress });

    refuseClashes(now());
    const [refusal] = refusalsOf(now().form);
    if (refusal) throw refusal;
    if (!savesItself(now()) && hasUnsavedText(now())) {
      throw new Error('Your changes are not saved yet. Press Update Newsletter first.');
    }
    return record;
  });
}

/** No page shows the e-mail's subject and preview, so even a live issue's are saved without asking. */
export function saveEmailLines(editor: Editor): Promise<void> {
  const workingCopy = editor.$workingCopy.get();
  return editor.inTurn(() => sendEmailLines(editor, workingCopy));
}

function sendEmailLines({ api }: Editor, workingCopy: WorkingCopy): Promise<void> {
  return withLatest(api, workingCopy, async () => {
    const state = workingCopy.$state.get();
    const { issue, form, saved } = state;
    const isChanged =
      form.emailSubject !== saved.emailSubject || form.emailPreview !== saved.emailPreview;
    if (!issue || savesItself(state) || !isChanged) return;
    refuseClashes(state);

    const lines = { emailSubject: form.emailSubject, emailPreview: form.emailPreview };
    const record = await api.update(issue.id, { ...lines, version: issue.version });
    workingCopy.update({ saved: { ...workingCopy.$state.get().saved, ...lines } });
    receive(workingCopy, record);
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
  return editor.inTurn(async () => tellOpen(editor, await editor.api.unpublish(id)));
}

export function unschedule(editor: Editor, id: number): Promise<void> {
  return editor.inTurn(async () => tellOpen(editor, await editor.api.unschedule(id)));
}

export type Choice = 'mine' | 'theirs' | 'both';

/** Ends a clash. The text that gives way is kept in the history. */
export function settleClash(editor: Editor, spot: Spot, choice: Choice): Promise<void> {
  const workingCopy = editor.$workingCopy.get();

  return editor.inTurn(async () => {
    if (choice === 'theirs') await keepUnsavedText(editor, workingCopy);

    const { form, saved, clashes, replacesOthers } = workingCopy.$state.get();
    const { blockId, field = '' } = spot;
    const joined = [saved, form].map((side) => valueAt(side, spot)).join('\n\n');
    const forms = {
      mine: () => form,
      theirs: () => takeOver(form, saved, [spot]),
      both: () => ({
        ...form,
        blocks: form.blocks.map((block) =>
          block.id === blockId ? { ...block, [field]: joined } : block,
        ),
      }),
    };
    workingCopy.update({
      form: forms[choice](),
      clashes: clashes.filter((other) => !isSame(other, spot)),
      replacesOthers: replacesOthers || choice === 'mine',
      isRemote: false,
    });
  });
}

/** Only paragraphs can stand one after the other. */
export function canKeepBoth(editor: Editor, { blockId, field }: Spot): boolean {
  const block = blockOf(editor.$state.get().form, blockId);
  return block !== undefined && kindOf(block).markdownFields.some((own) => own === field);
}

/** Replaces the note of one of the open issue's corrections. An empty one removes it. */
export function changeCorrection(editor: Editor, old: Correction, note: string): Promise<void> {
  const workingCopy = editor.$workingCopy.get();

  return editor.inTurn(async () => {
    const record = await withLatest(editor.api, workingCopy, () => {
      const { id, version, corrections } = savedIssueOf(workingCopy);
      const index = corrections.findIndex((other) => isSame(other, old));
      const changed = corrections.map((other, at) => (at === index ? { ...other, note } : other));
      return editor.api.update(id, { corrections: changed.filter((other) => other.note), version });
    });
    receive(workingCopy, record);
  });
}

/** Does what `agrees` to, and nothing where the answer is no. */
export async function repair(
  editor: Editor,
  id: number,
  agrees: (preview: RepairPreview) => Promise<boolean>,
): Promise<RepairAnswer | null> {
  await editor.autosaveNow();
  return editor.inTurn(async () => {
    const preview = await editor.api.previewRepair(id);
    if (preview.changes.length > 0 && !(await agrees(preview))) return null;

    const result = await editor.api.repair(id, preview.version);
    const workingCopy = workingCopyOf(editor, id);
    if (workingCopy && result.wasRepaired) {
      // The unsaved text gets the same treatment, so the repair clashes with none of it.
      const { form, saved, sent } = workingCopy.$state.get();
      workingCopy.update({
        form: repairedForm(form),
        saved: repairedForm(saved),
        sent: sent && { ...sent, form: repairedForm(sent.form) },
      });
    }
    tellOpen(editor, result.newsletter);
    return result;
  });
}

/** Brings back a revision of the open issue. All that it replaces goes into the history. */
export async function restoreRevision(editor: Editor, revision: Revision): Promise<void> {
  const workingCopy = editor.$workingCopy.get();

  await editor.autosaveNow();
  await editor.inTurn(async () => {
    if (hasUnsavedText(workingCopy.$state.get())) await keepUnsavedText(editor, workingCopy);

    const record = await editor.api.restore(savedIssueOf(workingCopy).id, revision.id);
    if (workingCopy.$state.get().isOpen) editor.show(record);
  });
}

export async function remove(editor: Editor, id: number): Promise<void> {
  await editor.inTurn(async () => {
    await editor.api.delete(id);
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
    if (workingCopy) await saveWorkingCopy(editor, workingCopy);
    else if (publicationDate) await editor.api.update(id, { publicationDate });

    tellOpen(editor, await request());
  });
}

async function keepUnsavedText(editor: Editor, workingCopy: WorkingCopy): Promise<void> {
  const { form, saved } = workingCopy.$state.get();
  await editor.api.keepRevision(savedIssueOf(workingCopy).id, draftOf(acceptable(form, saved)));
}

function tellOpen(editor: Editor, record: IssueRecord): void {
  const workingCopy = workingCopyOf(editor, record.id);
  if (workingCopy) receive(workingCopy, record);
}

function savedIssueOf(workingCopy: WorkingCopy): IssueRecord {
  const { issue } = workingCopy.$state.get();
  if (!issue) throw new Error('The issue has been deleted.');
  return issue;
}

function workingCopyOf(editor: Editor, id: number): WorkingCopy | undefined {
  return editor.$state.get().issue?.id === id ? editor.$workingCopy.get() : undefined;
}
