import type { IssueRecord } from '../../contract/issues.ts';
import type { Database } from '../platform/db/database.ts';
import { logSecurityEvent } from '../platform/security-log.ts';
import type { Services } from '../platform/services.ts';
import { indexIssue } from '../search/index-issue.ts';
import { noteSiteChange, requestRebuild } from '../site/rebuilds.ts';
import { changeIssue } from './change.ts';
import { refuseEmptyBody } from './draft.ts';
import { lockIssue, type StoredIssue } from './queries.ts';
import { keepRevision } from './revisions.ts';

/** Publishing a live issue again changes nothing. */
export function publishIssue(
  services: Services,
  id: number,
  clientAddress: string,
): Promise<IssueRecord> {
  return changeIssue(services, id, async (trx, issue) => {
    if (issue.status !== 'published') await goLive(trx, issue, services.now(), clientAddress);
  });
}

export async function goLive(
  trx: Database,
  issue: StoredIssue,
  now: Date,
  clientAddress: string,
): Promise<void> {
  refuseEmptyBody(issue);

  const firstPublishedAt = issue.firstPublishedAt ?? now;
  await trx
    .updateTable('newsletters')
    .set({ status: 'published', scheduledFor: null, firstPublishedAt, updatedAt: now })
    .where('id', '=', issue.id)
    .execute();

  await keepRevision(trx, { ...issue, status: 'published' }, 'publish', now);
  const log = { db: trx, now: () => now };
  await logSecurityEvent(log, 'newsletter_published', clientAddress, nameOf(issue));
}

export function unpublishIssue(
  services: Services,
  id: number,
  clientAddress: string,
): Promise<IssueRecord> {
  return changeIssue(services, id, async (trx, issue) => {
    if (issue.status === 'published') {
      await keepRevision(trx, issue, 'replaced', services.now());
      const log = { ...services, db: trx };
      await logSecurityEvent(log, 'newsletter_unpublished', clientAddress, nameOf(issue));
    }
    await backToDraft(trx, id);
  });
}

export async function backToDraft(trx: Database, id: number): Promise<void> {
  await trx
    .updateTable('newsletters')
    .set({ status: 'draft', scheduledFor: null })
    .where('id', '=', id)
    .execute();
}

export async function deleteIssue(
  services: Services,
  id: number,
  clientAddress: string,
): Promise<void> {
  const wasPublic = await services.db.transaction().execute(async (trx) => {
    const issue = await lockIssue(trx, id);
    await trx.deleteFrom('newsletters').where('id', '=', id).execute();
    await indexIssue(trx, id);

    const log = { ...services, db: trx };
    await logSecurityEvent(log, 'newsletter_deleted', clientAddress, nameOf(issue));

    if (issue.status === 'published') await noteSiteChange(trx);
    return issue.status === 'published';
  });

  if (wasPublic) await requestRebuild(services);
}

function nameOf({ issueNumber, title }: StoredIssue): string {
  return `#${issueNumber} ${title}`;
}
