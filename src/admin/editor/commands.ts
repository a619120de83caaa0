import { atom } from 'nanostores';
import type { IssueBrief, IssueRecord, Revision } from '../../contract/issues.ts';
import type { Correction } from '../../document/issue.ts';
import { counted } from '../../lib/text.ts';
import { confirm, toast, toastError } from '../components/index.ts';
import { askToRepair } from './history/RepairQuestion.tsx';
import { announcePublished } from './publishing/announce.ts';
import { askForDate } from './publishing/DateQuestion.tsx';
import * as actions from './state/actions.ts';
import type { IssueForm } from './state/form.ts';
import * as opening from './state/opening.ts';
import { FormProblem, firstProblem } from './state/validation.ts';
import { editor, refreshIssues, today } from './this-tab.ts';
import { $page, goTo } from './view.ts';

// What the editor's buttons do, with the toast of each. None rejects: each tells whether it worked.

/** The commands under way, such as `save` or `publish 12`. */
export const $pending = atom<readonly string[]>([]);

export function editForm(changes: Partial<IssueForm>): void {
  editor.$workingCopy.get().edit(changes);
}

/** Waits for the open issue's pictures. False where the editor would rather not go on without one. */
export function finishUploads(): Promise<boolean> {
  return acceptsMissingPictures(editor.$state.get().issue?.id ?? 0);
}

/** The step before anything leaves the editor. It gives the issue as it is on screen, or says why it can't. */
export async function finishSaving(
  _: { sharesAddress?: boolean } = {},
): Promise<IssueRecord | null> {
  if (!(await finishUploads())) return null;

  await editor.autosaveNow();
  return editor.$state.get().issue ?? editor.$ready.get();
}

export function openIssue(id: number): Promise<boolean> {
  const failure = 'Failed to load newsletter for editing';
  return run(`open ${id}`, failure, () => opening.open(editor, id));
}

export function restoreCopy(key: string): Promise<boolean> {
  const failure = 'Failed to load newsletter for editing';
  return run(`restore ${key}`, failure, () => opening.restoreCopy(editor, key));
}

/** Reset Form and Cancel Edit. */
export function reset(): void {
  opening.reset(editor);
  scrollTo(0, 0);
  goTo({ field: 'title' });
}

/** With `stay` the writing goes on, so a correction note, which may be half typed, stays too. */
export function save({ stay = false } = {}): Promise<boolean> {
  const isNew = editor.$state.get().issue === null;

  return change('save', `${isNew ? 'create' : 'update'} newsletter`, async () => {
    await actions.save(editor, {
      // Clearing the form would take along the pictures that are still on their way.
      stay: stay || Boolean($page.get()?.unfinishedPictures()),
      correctionDate: stay ? undefined : today(),
    });
    return isNew
      ? [
          'Newsletter Created',
          'Your newsletter has been successfully created and saved as a draft.',
        ]
      : ['Newsletter Updated', 'Your newsletter has been successfully updated.'];
  });
}

export async function publish(issue: IssueBrief): Promise<boolean> {
  const { id } = issue;
  const state = editor.$state.get();
  const { title, publicationDate } = state.issue?.id === id ? state.form : issue;
  if (!(await acceptsMissingPictures(id))) return false;

  // A form that can't be saved has no date to speak of, and fails below with its own message.
  const hasProblem = state.issue?.id === id && firstProblem(state.form);
  const date = hasProblem ? publicationDate : await askForDate(title, publicationDate);
  if (date === undefined) return false;

  return change(`publish ${id}`, 'publish newsletter', async () => {
    await actions.publish(editor, id, date === publicationDate ? undefined : date);
    void announcePublished(id);
    return null;
  });
}

async function acceptsMissingPictures(id: number): Promise<boolean> {
  const count = editor.$state.get().issue?.id === id && $page.get()?.unfinishedPictures();
  if (!count) return true;

  return confirm({
    title: `${counted(count, 'picture')} not uploaded`,
    description: 'Readers get only the pictures that have arrived.',
    confirmLabel: 'Go on without',
  });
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
  if (!(await acceptsMissingPictures(id))) return false;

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
    return [
      'Revision Restored',
      (await actions.restoreRevision(editor, revision))
        ? 'The text that it replaced is in the history.'
        : 'Your unsaved edits are not in the history. They are kept in this browser.',
    ];
  });
}

export async function remove(issue: IssueBrief): Promise<boolean> {
  const agreed = await confirm({
    title: `Delete "${issue.title}"`,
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
    toast({ title: 'Validation Error', description: error.message, variant: 'danger' });
    goTo(error.place);
  } else {
    toastError('Error', error, failure);
  }
}
