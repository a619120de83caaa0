import { isDeepStrictEqual } from 'node:util';
import type { IssueRecord } from '../../contract/issues.ts';
import type { Correction, IssueDraft } from '../../document/issue.ts';
import type { Database } from '../platform/db/database.ts';
import { HttpError } from '../platform/http/errors.ts';
import type { Services } from '../platform/services.ts';
import { noteSiteChange, requestRebuild } from '../site/rebuilds.ts';
import { draftColumns, draftOf } from './draft.ts';
import { refreshPassages } from './passages.ts';
import { findIssue, lockIssue, type StoredIssue, toRecord } from './queries.ts';
import { replaceStoryBlocks } from './story-blocks.ts';

/**
 * Runs `change` in a transaction that has the issue to itself. If readers would see a difference,
 * search, the caches and the static site follow.
 */
export async function changeIssue(
  services: Services,
  id: number,
  change: (trx: Database, issue: StoredIssue) => Promise<void>,
): Promise<IssueRecord> {
  const { issue, isPublicChange } = await services.db.transaction().execute(async (trx) => {
    const before = await lockIssue(trx, id);
    await change(trx, before);

    const issue = await findIssue(trx, id);
    const isPublicChange = publicVersion(before) !== publicVersion(issue);
    if (isPublicChange) {
      await refreshPassages(trx, id);
      const contentVersion = await noteSiteChange(trx);

      issue.withdrawnInVersion = issue.status === 'published' ? null : contentVersion;
      const { withdrawnInVersion } = issue;
      await trx
        .updateTable('newsletters')
        .set({ withdrawnInVersion })
        .where('id', '=', id)
        .execute();
    }
    return { issue, isPublicChange };
  });

  if (isPublicChange) await requestRebuild(services);
  return toRecord(issue, services.site.deployedVersion());
}

function publicVersion({ status, version }: StoredIssue): number | null {
  return status === 'published' ? version : null;
}

export function refuseStaleVersion(issue: StoredIssue, version: number | undefined): void {
  if (version === undefined || version === issue.version) return;

  throw new HttpError(
    409,
    'VERSION_CONFLICT',
    `This issue was changed elsewhere (it is at version ${issue.version}, not ${version}). ` +
      'Nothing was overwritten.',
  );
}

export function isUnchanged(issue: StoredIssue, draft: IssueDraft): boolean {
  // As it would come back from the database, without undefined fields.
  return isDeepStrictEqual(draftOf(issue), JSON.parse(JSON.stringify(draftOf(draft))));
}

/** Stores `draft` as the issue's next version, if it differs or comes with a correction. */
export async function writeDraft(
  trx: Database,
  issue: StoredIssue,
  draft: IssueDraft,
  now: Date,
  correction?: Correction,
): Promise<StoredIssue> {
  if (!correction && isUnchanged(issue, draft)) return issue;

  const corrections = correction ? [...issue.corrections, correction] : issue.corrections;
  const stamp = { version: issue.version + 1, updatedAt: now };

  await trx
    .updateTable('newsletters')
    .set({ ...draftColumns(draft), ...stamp, corrections: JSON.stringify(corrections) })
    .where('id', '=', issue.id)
    .execute();
  await replaceStoryBlocks(trx, issue.id, draft.stories);

  return { ...issue, ...draft, ...stamp, corrections };
}
