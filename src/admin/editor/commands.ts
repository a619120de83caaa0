import { atom } from 'nanostores';
import type { IssueBrief, Revision } from '../../contract/issues.ts';
import { confirm, toast, toastError } from '../components/index.ts';
import * as actions from './state/actions.ts';
import type { IssueForm } from './state/form.ts';
import * as opening from './state/opening.ts';
import { FormProblem } from './state/validation.ts';
import { editor, refreshIssues } from './this-tab.ts';
import { goTo } from './view.ts';

// What the editor's buttons do, with the toast of each. None rejects: each tells whether it worked.

/** The commands under way, such as `save` or `publish 12`. */
export const $pending = atom<readonly string[]>([]);

export function editForm(changes: Partial<IssueForm>): void {
  editor.$workingCopy.get().edit(changes);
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

export function save(options: { stay?: boolean } = {}): Promise<boolean> {
  const isNew = editor.$state.get().issue === null;

  return change('save', `${isNew ? 'create' : 'update'} newsletter`, async () => {
    await actions.save(editor, options);
    return isNew
      ? [
          'Newsletter Created',
          'Your newsletter has been successfully created and saved as a draft.',
        ]
      : ['Newsletter Updated', 'Your newsletter has been successfully updated.'];
  });
}

export function publish(id: number): Promise<boolean> {
  return change(`publish ${id}`, 'publish newsletter', async () => {
    await actions.publish(editor, id);
    return ['Newsletter Published', 'Your newsletter is now live and visible on the main page!'];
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

export function schedule(id: number, at: Date): Promise<boolean> {
  return change(`schedule ${id}`, 'schedule newsletter', async () => {
    await actions.schedule(editor, id, at);
    return ['Newsletter Scheduled', 'It will be published without you.'];
  });
}

export function unschedule(id: number): Promise<boolean> {
  return change(`unschedule ${id}`, 'cancel the schedule', async () => {
    await actions.unschedule(editor, id);
    return ['Schedule Cancelled', 'The newsletter stays a draft.'];
  });
}

export function repair(id: number): Promise<boolean> {
  return change(`repair ${id}`, 'repair newsletter content', async () => {
    const { wasRepaired, originalLength, repairedLength } = await actions.repair(editor, id);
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
  work: () => Promise<[title: string, description: string]>,
): Promise<boolean> {
  return run(name, `Failed to ${aim}. Please try again.`, async () => {
    // Also after a failure: the change may have been made and only its answer lost.
    const [title, description] = await work().finally(refreshIssues);
    toast({ title, description });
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
