import type { IssueRecord } from '../../../contract/issues.ts';
import { newSlug } from '../../../lib/slug.ts';
import { reasonOf } from '../../api/errors.ts';
import { addressOf } from './address.ts';
import { draftOf } from './form.ts';
import { hasCode, type IssueApi } from './issue-api.ts';
import { firstProblem } from './validation.ts';
import { buildOn, catchUp, expectText, noteStatus, type WorkingCopy } from './working-copy.ts';

export interface SavingTools {
  api: IssueApi;
  /** Stands in for an empty Author. */
  defaultAuthor(): string;
}

export interface SaveOptions {
  autosave?: boolean;
  /** The editor's own day, on which a correction note goes out. Without it the note stays in the form. */
  correctionDate?: string;
}

class Conflict extends Error {
  constructor() {
    super('This issue was changed elsewhere. Choose which text to keep.');
  }
}

/** Sends the form to the server. What is typed meanwhile stays in the form, as unsaved work. */
export async function saveWorkingCopy(
  tools: SavingTools,
  workingCopy: WorkingCopy,
  options: SaveOptions = {},
): Promise<IssueRecord> {
  const problem = firstProblem(workingCopy.$state.get().form);
  if (problem) throw problem;

  workingCopy.update({ isSaving: true });
  try {
    await findLostDraft(tools.api, workingCopy);
    const request = (): Promise<IssueRecord> => send(tools, workingCopy, options);
    const isNew = workingCopy.$state.get().issue === null;
    const record = await withOwnVersion(tools.api, workingCopy, request);

    // A new draft starts under a slug that no other has, so that `findLostDraft` can go by it.
    const hasOtherAddress = isNew && addressOf(workingCopy.$state.get()) !== record.slug;
    return hasOtherAddress && workingCopy.$state.get().form.address ? await request() : record;
  } catch (error) {
    workingCopy.update({ saved: null, failure: reasonOf(error) });
    await learnFrom(error, tools.api, workingCopy);
    throw error;
  } finally {
    workingCopy.update({ isSaving: false });
  }
}

/** Runs a request that names the working copy's version, and again if only the working copy had outdated it. */
export async function withOwnVersion<T>(
  api: IssueApi,
  workingCopy: WorkingCopy,
  request: () => Promise<T>,
): Promise<T> {
  refuseConflict(workingCopy);
  try {
    return await request();
  } catch (error) {
    const { issue } = workingCopy.$state.get();
    if (!issue || !hasCode(error, 'VERSION_CONFLICT')) throw error;

    catchUp(workingCopy, await api.find(issue.id));
    refuseConflict(workingCopy);
    return request();
  }
}

function refuseConflict(workingCopy: WorkingCopy): void {
  if (workingCopy.$state.get().hasConflict) throw new Conflict();
}

async function send(
  { api, defaultAuthor }: SavingTools,
  workingCopy: WorkingCopy,
  { autosave = false, correctionDate }: SaveOptions,
): Promise<IssueRecord> {
  const state = workingCopy.$state.get();
  const { form, issue, replacesOthers } = state;
  const signed = { ...form, author: form.author.trim() || defaultAuthor() };
  const draft = draftOf(signed, issue?.topics);
  const slug = state.slug ?? newSlug(draft.title, draft.issueNumber, new Date());
  const address = addressOf(state);
  const correction = (issue?.published && correctionDate && form.correction.trim()) || undefined;

  workingCopy.update({ slug });
  expectText(workingCopy, signed);
  const record = issue
    ? await api.update(issue.id, draft, {
        version: issue.version,
        autosave,
        keepRevision: replacesOthers,
        ...(address !== issue.slug && { address }),
        ...(correction && { correction, correctionDate }),
      })
    : await api.create(draft, slug);

  const note = workingCopy.$state.get().form.correction;
  if (note === form.correction && (correction || !note.trim()))
    workingCopy.edit({ correction: '' });

  buildOn(workingCopy, record, {
    saved: { ...form, correction: '' },
    failure: null,
    replacesOthers: false,
  });
  return record;
}

/** A first save that got no answer may have made a draft all the same. Its slug tells. */
async function findLostDraft(api: IssueApi, workingCopy: WorkingCopy): Promise<void> {
  const { issue, slug } = workingCopy.$state.get();
  if (issue || !slug) return;

  const lost = (await api.list()).find((brief) => brief.slug === slug);
  if (lost) catchUp(workingCopy, await api.find(lost.id));
}

async function learnFrom(error: unknown, api: IssueApi, workingCopy: WorkingCopy): Promise<void> {
  const { issue } = workingCopy.$state.get();
  if (!issue) return;

  if (hasCode(error, 'ISSUE_IS_LIVE')) {
    noteStatus(workingCopy, await api.find(issue.id));
    workingCopy.update({ failure: null });
  } else if (hasCode(error, 'NOT_FOUND')) {
    const failure = 'This issue was deleted elsewhere. Saving makes a new draft of it.';
    workingCopy.update({ issue: null, slug: null, ownTexts: [], failure });
  }
}
