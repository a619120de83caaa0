import type { IssueRecord } from '../../../contract/issues.ts';
import { MAX_ID } from '../../../lib/fields.ts';
import { ApiError, hasCode, isPassing, reasonOf } from '../../api/errors.ts';
import { draftOf, type FormDefaults, type IssueForm } from './form.ts';
import type { IssueApi } from './issue-api.ts';
import { takeOver } from './merge.ts';
import { receive } from './receive.ts';
import { acceptable, FormProblem, firstProblem } from './validation.ts';
import type { Work, WorkingCopy, WorkingCopyState } from './working-copy.ts';

/** Each failed try means that somebody else's save got through. */
const MAX_TRIES = 6;

export interface SavingTools {
  api: IssueApi;
  defaults(): FormDefaults;
}

export interface SaveOptions {
  /** The work goes on, so whatever can be saved is, however unfinished. */
  autosave?: boolean;
  /** The editor's own day, on which a correction note goes out. Without it the note stays in the form. */
  correctionDate?: string;
  /** Links to the issue are about to leave the editor. */
  keepAddress?: boolean;
}

/** The form without what has to wait for the editor: clashes, and what the server would refuse. */
export function sendable({ form, saved, clashes }: WorkingCopyState): IssueForm {
  return acceptable(takeOver(form, saved, clashes), saved);
}

export function refuseClashes({ clashes }: WorkingCopyState): void {
  if (clashes.length === 0) return;

  const message = 'This issue was changed elsewhere. Choose which text to keep.';
  throw new FormProblem(message, { field: 'conflict' });
}

/** Sends the form to the server. What is typed meanwhile stays in the form, as unsaved work. */
export async function saveWorkingCopy(
  tools: SavingTools,
  workingCopy: WorkingCopy,
  options: SaveOptions = {},
): Promise<IssueRecord> {
  workingCopy.update({ isSaving: true });
  try {
    await settleDoubt(tools, workingCopy);
    return await withLatest(tools.api, workingCopy, () => send(tools, workingCopy, options));
  } catch (error) {
    if (!(error instanceof FormProblem)) workingCopy.update({ failure: reasonOf(error) });
    await learnFrom(error, tools.api, workingCopy);
    throw error;
  } finally {
    workingCopy.update({ isSaving: false });
  }
}

/** Runs a request that names the issue's version. If that is stale, it merges and tries again. */
export async function withLatest<T>(
  api: IssueApi,
  workingCopy: WorkingCopy,
  request: () => Promise<T>,
): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await request();
    } catch (error) {
      const { issue } = workingCopy.$state.get();
      if (!issue || !hasCode(error, 'VERSION_CONFLICT') || tries === MAX_TRIES) throw error;

      receive(workingCopy, await api.find(issue.id));
    }
  }
}

export function noteDeletion(workingCopy: WorkingCopy): void {
  const { form } = workingCopy.$state.get();
  const fresh = { saved: form, sent: null, clashes: [], failure: null };
  workingCopy.update({ ...fresh, issue: null, isDeleted: true });
}

/** Finds out whether a save without an answer has arrived, so that its text is never taken for a stranger's. */
async function settleDoubt(tools: SavingTools, workingCopy: WorkingCopy): Promise<void> {
  const { issue, sent } = workingCopy.$state.get();
  if (!sent) return;

  try {
    receive(workingCopy, await (issue ? tools.api.find(issue.id) : create(tools, sent, true)));
  } catch (error) {
    // It was refused the first time too, and the form may have been mended since.
    if (!hasCode(error, 'INVALID_INPUT')) throw error;
    workingCopy.update({ sent: null });
  }
}

async function send(
  tools: SavingTools,
  workingCopy: WorkingCopy,
  { autosave = false, correctionDate, keepAddress }: SaveOptions,
): Promise<IssueRecord> {
  const state = workingCopy.$state.get();
  const { issue, saved } = state;
  if (!autosave) {
    refuseClashes(state);
    const problem = firstProblem(state.form);
    if (problem) throw problem;
  }

  const takesNote = issue?.published && correctionDate !== undefined;
  const form = { ...sendable(state), correction: takesNote ? state.form.correction : '' };
  const writer = { key: workingCopy.key, save: Math.ceil(Math.random() * MAX_ID) };
  workingCopy.update({ sent: { writer, form } });

  try {
    const record = await (issue
      ? tools.api.update(issue.id, {
          ...signed(tools, form, issue),
          ...{ version: issue.version, writer, autosave, keepAddress },
          keepRevision: state.replacesOthers,
          address: form.address === saved.address ? undefined : (form.address ?? undefined),
          ...(takesNote && { correction: form.correction, correctionDate }),
        })
      : create(tools, { writer, form }, autosave));
    receive(workingCopy, record, true);
    return record;
  } catch (error) {
    // A refusal leaves no doubt about this save, but an earlier one may be what has overtaken it.
    if (error instanceof ApiError && !isPassing(error)) workingCopy.update({ sent: state.sent });
    throw error;
  }
}

function create(
  tools: SavingTools,
  { writer, form }: NonNullable<Work['sent']>,
  autosave: boolean,
): Promise<IssueRecord> {
  const { issueNumber, ...draft } = signed(tools, form, null);
  return tools.api.create({
    ...draft,
    // The server knows better which number is next.
    ...(form.issueNumber !== tools.defaults().issueNumber && { issueNumber }),
    ...{ writer, autosave, published: false },
    address: form.address ?? undefined,
  });
}

function signed({ defaults }: SavingTools, form: IssueForm, issue: IssueRecord | null) {
  return { ...draftOf(form, issue?.topics), author: form.author.trim() || defaults().author };
}

async function learnFrom(error: unknown, api: IssueApi, workingCopy: WorkingCopy): Promise<void> {
  const { issue } = workingCopy.$state.get();

  if (issue && hasCode(error, 'ISSUE_IS_LIVE')) {
    receive(workingCopy, await api.find(issue.id));
    workingCopy.update({ failure: null });
  } else if (issue && hasCode(error, 'NOT_FOUND')) {
    noteDeletion(workingCopy);
  }
}
