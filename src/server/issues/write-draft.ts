import { isDeepStrictEqual } from 'node:util';
import type { Correction, IssueDraft } from '../../document/issue.ts';
import type { Database } from '../platform/db/database.ts';
import { HttpError } from '../platform/http/errors.ts';
import { draftColumns, draftOf } from './draft.ts';
import type { StoredIssue } from './queries.ts';
import { replaceStoryBlocks } from './story-blocks.ts';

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
