import { isDeepStrictEqual } from 'node:util';
import type { IssueRecord } from '../../contract/issues.ts';
import type { SiteIdentity } from '../../document/site.ts';
import type { Database } from '../platform/db/database.ts';
import { currentAddress, logSecurityEvent } from '../platform/security-log.ts';
import type { Services } from '../platform/services.ts';
import { currentSite } from '../site/identity.ts';
import { revokePreviewLinks } from '../site/preview-links.ts';
import { noteSiteChange, requestRebuild } from '../site/rebuilds.ts';
import { keepRedirect } from './addresses.ts';
import { draftOf, refuseUnfinished } from './draft.ts';
import { withKevRows } from './kev-rows.ts';
import { refreshPassages } from './passages.ts';
import { findIssue, lockIssue, type StoredIssue } from './queries.ts';
import { toRecord } from './record.ts';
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
  draft: StoredIssue,
  now: Date,
  clientAddress: string,
): Promise<void> {
  refuseUnfinished(draft);
  const issue = await withKevRows(trx, draft);
  const frozen = { blocks: JSON.stringify(issue.blocks), onlyAutosaved: false };

  const firstPublishedAt = issue.firstPublishedAt ?? now;
  await trx
    .updateTable('newsletters')
    .set({ ...frozen, status: 'published', scheduledFor: null, firstPublishedAt, updatedAt: now })
    .where('id', '=', issue.id)
    .execute();

  await keepRevision(trx, { ...issue, status: 'published' }, 'publish', now);
  const log = { db: trx, now: () => now };
  await logSecurityEvent(log, 'newsletter_published', clientAddress, nameOf(issue));
}

/**
 * Runs `change` in a transaction that has the issue to itself. If readers would see a difference,
 * search, the caches and the static site follow.
 */
export async function changeIssue(
  services: Services,
  id: number,
  change: (trx: Database, issue: StoredIssue, site: SiteIdentity) => Promise<void>,
): Promise<IssueRecord> {
  const site = await currentSite(services);
  const { issue, isPublicChange } = await services.db.transaction().execute(async (trx) => {
    const before = await lockIssue(trx, id);
    await change(trx, before, site);

    const issue = await findIssue(trx, id);
    const isPublicChange = !isDeepStrictEqual(publicPart(before), publicPart(issue));
    if (isPublicChange) {
      if (before.status === issue.status) {
        const log = { ...services, db: trx };
        await logSecurityEvent(log, 'newsletter_changed', currentAddress(), nameOf(issue));
      }
      await refreshPassages(trx, id);
      const contentVersion = await noteSiteChange(trx);

      issue.withdrawnInVersion = issue.status === 'published' ? null : contentVersion;
      const { withdrawnInVersion } = issue;
      await trx
        .updateTable('newsletters')
        .set({ withdrawnInVersion, withdrawnAt: withdrawnInVersion ? services.now() : null })
        .where('id', '=', id)
        .execute();
    }
    return { issue, isPublicChange };
  });

  if (isPublicChange) await requestRebuild(services);
  return toRecord(services, issue, site);
}

/** Without the e-mail's subject and preview, which are not worth a build. */
function publicPart(issue: StoredIssue): object | null {
  const { emailSubject, emailPreview, ...shown } = draftOf(issue);
  return issue.status === 'published' ? [shown, issue.slug, issue.corrections] : null;
}

export function unpublishIssue(
  services: Services,
  id: number,
  clientAddress: string,
): Promise<IssueRecord> {
  return changeIssue(services, id, async (trx, issue) => {
    if (issue.status === 'published') {
      await keepRevision(trx, issue, 'replaced', services.now());
      await keepRedirect(trx, issue);
      await revokePreviewLinks({ db: trx }, id);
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

    const log = { ...services, db: trx };
    await logSecurityEvent(log, 'newsletter_deleted', clientAddress, nameOf(issue));

    if (issue.status === 'published') await noteSiteChange(trx);
    return issue.status === 'published';
  });

  if (wasPublic) await requestRebuild(services);
}

function nameOf({ issueNumber, title }: StoredIssue): string {
  return issueNumber ? `#${issueNumber} ${title}` : title;
}
