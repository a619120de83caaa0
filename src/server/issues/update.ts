import type { IssueRecord, IssueUpdate } from '../../contract/issues.ts';
import { utcDay } from '../../lib/dates.ts';
import type { Database } from '../platform/db/database.ts';
import { HttpError, invalid } from '../platform/http/errors.ts';
import type { Services } from '../platform/services.ts';
import { currentSite } from '../site/identity.ts';
import { applyChanges, contentHash, draftOf, refuseEmptyBody } from './draft.ts';
import { changeIssue } from './publish.ts';
import type { StoredIssue } from './queries.ts';
import { findRevision, keepRevision } from './revisions.ts';
import { refuseStaleVersion, writeDraft } from './write-draft.ts';

export function updateIssue(
  services: Services,
  id: number,
  update: IssueUpdate,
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
    if (update.correction && !issue.firstPublishedAt) {
      throw invalid('correction: only an issue that has been published can carry one.');
    }

    const template = (await rewritesStories(trx, issue, update)) ? 'freetext' : update.template;
    const site = await currentSite({ ...services, db: trx });
    const draft = applyChanges(issue, { ...update, template }, site);
    // While the editor works, a draft may pass through being empty.
    if (!update.autosave) refuseEmptyBody(draft);

    const isBlind = update.version === undefined;
    if (isBlind || draft.template !== issue.template || issue.status === 'published') {
      await keepRevision(trx, issue, 'replaced', now);
    }

    const correction = update.correction
      ? { date: utcDay(now), note: update.correction }
      : undefined;
    const saved = await writeDraft(trx, issue, draft, now, correction);
    await keepRevision(trx, saved, update.autosave ? 'autosave' : 'save', now);

    if (update.content !== undefined) {
      const submittedContentHash = contentHash(update.content);
      await trx
        .updateTable('newsletters')
        .set({ submittedContentHash })
        .where('id', '=', id)
        .execute();
    }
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
