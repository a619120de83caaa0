import { atom } from 'nanostores';
import type { IssueBrief, IssueRecord, Revision } from '../../contract/issues.ts';
import type { Correction } from '../../document/issue.ts';
import { shownTitle } from '../../lib/bidi.ts';
import { confirm, toast, toastError } from '../components/index.ts';
import { uploadEnded } from '../rich-text/pictures/uploads.ts';
import { mayGoOn, waitForUploads } from '../rich-text/pictures/waiting.ts';
import { askToRepair } from './history/RepairQuestion.tsx';
import { announcePublished } from './publishing/announce.ts';
import * as actions from './state/actions.ts';
import { savesItself } from './state/autosave.ts';
import type { IssueForm } from './state/form.ts';
import type { Spot } from './state/merge.ts';
import * as opening from './state/opening.ts';
import { FormProblem } from './state/validation.ts';
import { isNew } from './state/working-copy.ts';
import { editor, refreshIssues, today } from './this-tab.ts';
import { goTo } from './view.ts';

// What the editor's buttons do, with the toast of each. None rejects: each tells whether it worked.

const PATIENCE_MS = 2000;

/** The commands under way, such as `save` or `publish 12`. */
export const $pending = atom<readonly string[]>([]);

export function editForm(changes: Partial<IssueForm>): void {
  editor.$workingCopy.get().edit(changes);
}

export function finishUploads(): Promise<boolean> {
  return mayGoOn(() => editor.$state.get().pictures);
}

/** The step before anything leaves the editor. It gives the issue as it is on screen, or says why it can't. */
export async function finishSaving({ sharesAddress = false } = {}): Promise<IssueRecord | null> {
  if (!(await finishUploads())) return null;

  return actions.finishSaving(editor, sharesAddress).catch((error: unknown) => {
    report(error, 'What is on screen could not be saved, so nothing has left the editor.');
    return null;
  });
}

export function openIssue(id: number): Promise<boolean> {
  const failure = 'Failed to load newsletter for editing';
  return run(`open ${id}`, failure, () => opening.open(editor, id));
}

export function restoreCopy(key: string): Promise<boolean> {
  const failure = 'Failed to load newsletter for editing';
  return run(`restore ${key}`, failure, () => opening.restoreCopy(editor, key));
}

/** Reset Form, Cancel Edit and Start the next issue. Whatever doesn't arrive in time stays on offer. */
export async function reset(): Promise<void> {
  const workingCopy = editor.$workingCopy.get();
  const uploads = editor.$state.get().pictures.map(({ upload }) => uploadEnded(upload));
  const saving = Promise.all(uploads).then(editor.autosaveNow);
  // The server may be what is wrong.
  await Promise.race([saving, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  if (!workingCopy.$state.get().isOpen) return;

  editor.show(null);
  scrollTo(0, 0);
  goTo({ field: 'title' });
}

/** With `stay` the writing goes on, so a correction note, which may be half typed, stays too. */
export function save({ stay = false } = {}): Promise<boolean> {
  const isFirst = isNew(editor.$state.get());

  return change('save', `${isFirst ? 'create' : 'update'} newsletter`, async () => {
    // A draft can be saved again once a picture that has failed is there.
    if (savesItself(editor.$state.get())) await waitForUploads(editor.$state.get().pictures);
    else if (!(await finishUploads())) return null;

    await actions.save(editor, { correctionDate: stay ? undefined : today() });
    return isFirst
      ? [
          'Newsletter Created',
          'Your newsletter has been successfully created and saved as a draft.',
        ]
      : ['Newsletter Updated', 'Your newsletter has been successfully updated.'];
  });
}

export function settleClash(spot: Spot, choice: actions.Choice): Promise<boolean> {
  const failure = 'Your text could not be put into the history, so it stays for now.';
  return run('clash', failure, () => actions.settleClash(editor, spot, choice));
}

/** With `date`, the issue gets that publication date first. */
export async function publish({ id }: IssueBrief, date?: string): Promise<boolean> {
  if (!(await finishUploadsOf(id))) return false;

  return change(`publish ${id}`, 'publish newsletter', async () => {
    await actions.publish(editor, id, date);
    void announcePublished(id);
    return null;
  });
}

async function finishUploadsOf(id: number): Promise<boolean> {
  return editor.$state.get().issue?.id !== id || finishUploads();
}

export async function unpublish({ id, title }: IssueBrief): Promise<boolean> {
  const agreed = await confirm({
    title: 'Unpublish newsletter',
    description: `"${title}" leaves the site and becomes a draft again.`,
    confirmLabel: 'Unpublish',
  });
  if (!agreed) return false;

  return change(`unpublish ${id}`, 'unpublish newsletter', async () => {
    await actions.unpublish(editor, id);
    return ['Newsletter Unpublished', 'Its page stays public until the site has been rebuilt.'];
  });
}

export async function schedule(id: number, at: Date, date?: string): Promise<boolean> {
  if (!(await finishUploadsOf(id))) return false;

  return change(`schedule ${id}`, 'schedule newsletter', async () => {
    await actions.schedule(editor, id, at, date);
    return ['Newsletter Scheduled', 'It will be published without you.'];
  });
}

export function unschedule(id: number): Promise<boolean> {
  return change(`unschedule ${id}`, 'cancel the schedule', async () => {
    await actions.unschedule(editor, id);
    return ['Schedule Cancelled', 'The newsletter stays a draft.'];
  });
}

export function changeCorrection(correction: Correction, note: string): Promise<boolean> {
  return change('correction', 'update the correction', async () => {
    await actions.changeCorrection(editor, correction, note);
    return note
      ? ['Correction Updated', 'It keeps its date.']
      : ['Correction Removed', correction.note];
  });
}

export function repair(issue: IssueBrief): Promise<boolean> {
  return change(`repair ${issue.id}`, 'repair newsletter content', async () => {
    const answer = await actions.repair(editor, issue.id, (preview) => askToRepair(issue, preview));
    if (!answer) return null;

    const { wasRepaired, originalLength, repairedLength } = answer;
    return [
      'Content Repaired',
      wasRepaired
        ? `Newsletter content has been cleaned and optimized (${originalLength} → ${repairedLength} chars).`
        : 'Newsletter content was already clean.',
    ];
  });
}

export function restoreRevision(revision: Revision): Promise<boolean> {
  return change('restore', 'restore the revision', async () => {
    await actions.restoreRevision(editor, revision);
    return ['Revision Restored', 'The text that it replaced is in the history.'];
  });
}

export async function remove(issue: IssueBrief): Promise<boolean> {
  const agreed = await confirm({
    title: `Delete "${shownTitle(issue.title)}"`,
    description: 'Are you sure you want to delete this newsletter? This action cannot be undone.',
    confirmLabel: 'Delete',
    danger: true,
  });
  if (!agreed) return false;

  return change(`delete ${issue.id}`, 'delete newsletter', async () => {
    await actions.remove(editor, issue.id);
    return ['Newsletter Deleted', 'The newsletter has been permanently removed.'];
  });
}

function change(
  name: string,
  aim: string,
  work: () => Promise<[title: string, description: string] | null>,
): Promise<boolean> {
  return run(name, `Failed to ${aim}. Please try again.`, async () => {
    // Also after a failure: the change may have been made and only its answer lost.
    const texts = await work().finally(refreshIssues);
    if (texts) toast({ title: texts[0], description: texts[1] });
  });
}

async function run(name: string, failure: string, work: () => Promise<void>): Promise<boolean> {
  if ($pending.get().includes(name)) return false;

  $pending.set([...$pending.get(), name]);
  try {
    await work();
    return true;
  } catch (error) {
    report(error, failure);
    return false;
  } finally {
    $pending.set($pending.get().filter((other) => other !== name));
  }
}

function report(error: unknown, failure: string): void {
  if (error instanceof FormProblem) {
    const title = error.place.field === 'conflict' ? 'Not saved' : 'Validation Error';
    toast({ title, description: error.message, variant: 'danger' });
    goTo(error.place);
  } else {
    toastError('Error', error, failure);
  }
}
