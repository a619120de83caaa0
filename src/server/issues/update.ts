import { isDeepStrictEqual } from 'node:util';
import type { IssueRecord, IssueUpdate, RevisionBrief } from '../../contract/issues.ts';
import { withBlockIds } from '../../document/blocks/ids.ts';
import type { Correction } from '../../document/issue.ts';
import { utcDay } from '../../lib/dates.ts';
import type { Database } from '../platform/db/database.ts';
import { HttpError, invalid } from '../platform/http/errors.ts';
import type { Services } from '../platform/services.ts';
import { currentSite } from '../site/identity.ts';
import { moveIssue, slugOfAddress } from './addresses.ts';
import { applyChanges, contentHash, draftOf, refuseEmptyBody, removesMuch } from './draft.ts';
import { changeIssue } from './publish.ts';
import { lockIssue, type StoredIssue } from './queries.ts';
import { findRevision, keepRevision, listRevisions, UNSAVED } from './revisions.ts';
import { refuseStaleVersion, writeDraft } from './write-draft.ts';

export function updateIssue(
  services: Services,
  id: number,
  update: IssueUpdate,
  /** Tells one device from another. */
  savedBy = '',
): Promise<IssueRecord> {
  const now = services.now();

  return changeIssue(services, id, async (trx, issue) => {
    refuseStaleVersion(issue, update.version);
    if (update.autosave && issue.status !== 'draft') {
      throw new HttpError(
        409,
        'ISSUE_IS_LIVE',
        'A live or scheduled issue is changed only by an explicit save.',
      );
    }
    const site = await currentSite({ ...services, db: trx });
    const draft = applyChanges(issue, await bodyChanges(trx, issue, update), site);
    const corrections = correctionsAfter(issue, update, now);
    // While the editor works, a draft may pass through being empty.
    if (!update.autosave) refuseEmptyBody(draft);

    const wasSavedBy = await noteSave(trx, id, update, savedBy);
    const replacesText =
      update.keepRevision ||
      update.version === undefined ||
      issue.status === 'published' ||
      draft.template !== issue.template ||
      (wasSavedBy !== null && wasSavedBy !== savedBy) ||
      removesMuch(issue, draft);
    if (replacesText) await keepRevision(trx, issue, 'replaced', now);

    const slug =
      update.address === undefined
        ? issue.slug
        : await moveIssue(trx, issue, slugOfAddress(update.address, draft.issueNumber));
    const saved = await writeDraft(trx, issue, draft, now, { corrections, slug });
    await keepRevision(trx, saved, update.autosave ? 'autosave' : 'save', now);
  });
}

/** Keeps the issue as it is, or as it would be with `unsaved`, without changing it. */
export async function requestRevision(
  services: Services,
  id: number,
  unsaved: IssueUpdate,
): Promise<RevisionBrief[]> {
  const site = await currentSite(services);

  return services.db.transaction().execute(async (trx) => {
    const issue = await lockIssue(trx, id);
    const asUnsaved = {
      ...applyChanges(issue, unsaved, site),
      status: 'draft',
      version: UNSAVED,
    } as const;
    const kept = Object.keys(unsaved).length > 0 ? { ...issue, ...asUnsaved } : issue;

    await keepRevision(trx, kept, 'replaced', services.now());
    return listRevisions(trx, id);
  });
}

export function restoreRevision(
  services: Services,
  id: number,
  revisionId: number,
  version: number | undefined,
): Promise<IssueRecord> {
  const now = services.now();

  return changeIssue(services, id, async (trx, issue) => {
    refuseStaleVersion(issue, version);
    const draft = draftOf(await findRevision(trx, id, revisionId));
    if (issue.status !== 'draft') refuseEmptyBody(draft);

    await keepRevision(trx, issue, 'replaced', now);
    await keepRevision(trx, await writeDraft(trx, issue, draft, now), 'restore', now);
  });
}

function correctionsAfter(issue: StoredIssue, update: IssueUpdate, now: Date): Correction[] {
  const { correction: note, correctionDate: date = utcDay(now) } = update;
  const corrections = [
    ...(update.corrections ?? issue.corrections),
    ...(note ? [{ date, note }] : []),
  ];

  if (corrections.length > 0 && !issue.firstPublishedAt) {
    throw invalid('correction: only an issue that has been published can carry one.');
  }
  return corrections;
}

/** Returns who saved before. */
async function noteSave(
  trx: Database,
  id: number,
  { content }: IssueUpdate,
  savedBy: string,
): Promise<string | null> {
  const before = await trx
    .selectFrom('newsletters')
    .select('savedBy')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();

  const submittedContentHash = content === undefined ? undefined : contentHash(content);
  await trx
    .updateTable('newsletters')
    .set({ savedBy, submittedContentHash })
    .where('id', '=', id)
    .execute();
  return before.savedBy;
}

/** The update, in the form of the body that its sender has really edited. */
async function bodyChanges(
  trx: Database,
  issue: StoredIssue,
  update: IssueUpdate,
): Promise<IssueUpdate> {
  // An older client may send the whole record back, with blocks that it has never looked at.
  const isEcho =
    update.blocks !== undefined &&
    update.version === issue.version &&
    update.updatedAt === issue.updatedAt.toISOString() &&
    isDeepStrictEqual(withBlockIds(update.blocks, issue.blocks), issue.blocks);
  if (update.blocks && !isEcho) return update;

  const template = (await rewritesStories(trx, issue, update)) ? 'freetext' : update.template;
  return { ...update, template, blocks: undefined };
}

/** True when a client that doesn't know about stories has edited the markdown made from them. */
async function rewritesStories(
  trx: Database,
  issue: StoredIssue,
  { stories, content }: IssueUpdate,
): Promise<boolean> {
  if (issue.template !== 'stories' || stories || !content?.trim()) return false;
  if (content.trim() === issue.content.trim()) return false;

  const { submittedContentHash } = await trx
    .selectFrom('newsletters')
    .select('submittedContentHash')
    .where('id', '=', issue.id)
    .executeTakeFirstOrThrow();
  return contentHash(content) !== submittedContentHash;
}
