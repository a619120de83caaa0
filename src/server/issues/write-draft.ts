import { isDeepStrictEqual } from 'node:util';
import type { IssueDraft } from '../../document/issue.ts';
import { releasedStory } from '../../document/story-block.ts';
import type { Database } from '../platform/db/database.ts';
import { HttpError } from '../platform/http/errors.ts';
import { draftColumns, draftOf } from './draft.ts';
import { withKevRows } from './kev-rows.ts';
import type { StoredIssue } from './queries.ts';
import { replaceStoryBlocks, withKnownGroups } from './story-blocks.ts';

export function refuseStaleVersion(issue: StoredIssue, version: number | undefined): void {
  if (version === undefined || version === issue.version) return;

  throw new HttpError(
    409,
    'VERSION_CONFLICT',
    `This issue was changed elsewhere (it is at version ${issue.version}, not ${version}). ` +
      'Nothing was overwritten.',
  );
}

function isUnchanged(issue: StoredIssue, draft: IssueDraft): boolean {
  // As it would come back from the database, without undefined fields.
  return isDeepStrictEqual(
    { ...draftOf(issue), stories: issue.stories.map(releasedStory) },
    JSON.parse(JSON.stringify({ ...draftOf(draft), stories: draft.stories.map(releasedStory) })),
  );
}

/** What can change beside the draft. */
type Extras = Partial<Pick<StoredIssue, 'corrections' | 'slug'>>;

/** Stores `changed` as the issue's next version, if it or one of the extras differs. */
export async function writeDraft(
  trx: Database,
  issue: StoredIssue,
  changed: IssueDraft,
  now: Date,
  { corrections = issue.corrections, slug = issue.slug }: Extras = {},
): Promise<StoredIssue> {
  const checked = await withKnownGroups(trx, changed);
  const draft = issue.status === 'published' ? await withKevRows(trx, checked) : checked;
  const isSame = slug === issue.slug && isDeepStrictEqual(corrections, issue.corrections);
  if (isSame && isUnchanged(issue, draft)) return issue;

  const version = issue.version + 1;
  await trx
    .updateTable('newsletters')
    .set({
      ...draftColumns(draft, version),
      updatedAt: now,
      corrections: JSON.stringify(corrections),
    })
    .where('id', '=', issue.id)
    .execute();
  await replaceStoryBlocks(trx, issue.id, draft);

  return { ...issue, ...draftOf(draft), version, updatedAt: now, corrections, slug };
}
