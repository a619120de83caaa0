import { isDeepStrictEqual } from 'node:util';
import type { IssueRecord, IssueUpdate, RevisionBrief } from '../../contract/issues.ts';
import { withBlockIds } from '../../document/blocks/ids.ts';
import type { Correction, IssueContent } from '../../document/issue.ts';
import { utcDay } from '../../lib/dates.ts';
import type { Database } from '../platform/db/database.ts';
import { HttpError, invalid } from '../platform/http/errors.ts';
import type { Services } from '../platform/services.ts';
import { currentSite } from '../site/identity.ts';
import { followTitle, keepAddress, moveIssue } from './addresses.ts';
import { applyChanges, refuseUnfinished, removesMuch } from './draft.ts';
import { changeIssue } from './publish.ts';
import { lockIssue, type StoredIssue } from './queries.ts';
import { findRevision, keepRevision, listRevisions, UNSAVED } from './revisions.ts';
import { contentHash, templateOf } from './specified-body.ts';
import { refuseStaleVersion, writeDraft } from './write-draft.ts';

export function updateIssue(
  services: Services,
  id: number,
  update: IssueUpdate,
  /** Stands in for the key of a writer that gives none. */
  session = 'server',
): Promise<IssueRecord> {
  const now = services.now();
  const { autosave, content, writer = { key: session, save: 1 } } = update;

  return changeIssue(services, id, async (trx, issue, site) => {
    refuseStaleVersion(issue, update.version);
    if (autosave && issue.status !== 'draft') {
      const message = 'A live or scheduled issue is changed only by an explicit save.';
      throw new HttpError(409, 'ISSUE_IS_LIVE', message);
    }
    const draft = applyChanges(issue, withoutEcho(issue, update), site);
    if (!autosave) refuseUnfinished(draft, update);

    const replacesText =
      update.keepRevision ||
      update.version === undefined ||
      issue.status === 'published' ||
      templateOf(draft) !== templateOf(issue) ||
      !Object.hasOwn(issue.writers, writer.key) ||
      removesMuch(issue, draft);
    if (replacesText) await keepRevision(trx, issue, 'replaced', now);

    const saved = await writeDraft(trx, issue, draft, now, {
      corrections: correctionsAfter(issue, update, now),
      slug: await slugAfter(trx, issue, draft, update),
      writers: { ...issue.writers, [writer.key]: writer.save },
    });
    await keepRevision(trx, saved, autosave ? 'autosave' : 'save', now);
    if (update.keepAddress) await keepAddress(trx, saved);

    await trx
      .updateTable('newsletters')
      .set({
        onlyAutosaved: issue.onlyAutosaved && Boolean(autosave),
        submittedContentHash: content === undefined ? undefined : contentHash(content),
      })
      .where('id', '=', id)
      .execute();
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
    const draft = await findRevision(trx, id, revisionId);
    if (issue.status !== 'draft') refuseUnfinished(draft);

    await keepRevision(trx, issue, 'replaced', now);
    const slug = await followTitle(trx, issue, draft);
    await keepRevision(trx, await writeDraft(trx, issue, draft, now, { slug }), 'restore', now);
  });
}

/** The specification keeps the slug on an update, so it follows the title only for a named writer. */
async function slugAfter(
  trx: Database,
  issue: StoredIssue,
  draft: IssueContent,
  { address, writer }: IssueUpdate,
): Promise<string> {
  if (address !== undefined) return moveIssue(trx, issue, draft, address);
  return writer ? followTitle(trx, issue, draft) : issue.slug;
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

/** A client of the specification may send the whole record back, with blocks that it never looked at. */
function withoutEcho(issue: StoredIssue, update: IssueUpdate): IssueUpdate {
  const isEcho =
    update.blocks !== undefined &&
    update.version === issue.version &&
    update.updatedAt === issue.updatedAt.toISOString() &&
    isDeepStrictEqual(withBlockIds(update.blocks, issue.blocks), issue.blocks);
  return isEcho ? { ...update, blocks: undefined } : update;
}
