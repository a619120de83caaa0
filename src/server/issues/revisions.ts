import { sql } from 'kysely';
import type { Revision, RevisionBrief, RevisionReason } from '../../contract/issues.ts';
import { newStoryBlock } from '../../document/story-block.ts';
import { after, MINUTE } from '../../lib/dates.ts';
import { currentActor } from '../platform/actor.ts';
import type { Database } from '../platform/db/database.ts';
import { notFound } from '../platform/http/errors.ts';
import { draftOf } from './draft.ts';
import type { StoredIssue } from './queries.ts';
import { withBlocks } from './stored-blocks.ts';

export const KEPT_DRAFT_REVISIONS = 25;

/** The version of a revision whose text the issue itself never had. */
export const UNSAVED = 0;

const AUTOSAVE_INTERVAL = 10 * MINUTE;

const BRIEF = ['id', 'reason', 'actor', 'published', 'version', 'createdAt'] as const;

/** Keeps the issue's present text, unless the newest revision makes that pointless. */
export async function keepRevision(
  trx: Database,
  issue: StoredIssue,
  reason: RevisionReason,
  now: Date,
): Promise<void> {
  const actor = currentActor()?.name ?? '';
  const newest = await revisionsOf(trx, issue.id).select(BRIEF).limit(1).executeTakeFirst();
  if (newest && issue.version !== UNSAVED) {
    const isSameText = newest.version === issue.version;
    if (isSameText && [newest.reason, 'autosave', 'replaced'].includes(reason)) return;
    if (
      reason === 'autosave' &&
      newest.actor === actor &&
      now < after(newest.createdAt, AUTOSAVE_INTERVAL)
    )
      return;
  }

  await trx
    .insertInto('revisions')
    .values({
      newsletterId: issue.id,
      reason,
      actor,
      published: issue.status === 'published',
      version: issue.version,
      draft: JSON.stringify(draftOf(issue)),
      createdAt: now,
    })
    .execute();

  const surplus = revisionsOf(trx, issue.id)
    .select('id')
    .where('published', '=', false)
    .offset(KEPT_DRAFT_REVISIONS);
  await trx.deleteFrom('revisions').where('id', 'in', surplus).execute();
}

export async function listRevisions(db: Database, newsletterId: number): Promise<RevisionBrief[]> {
  const rows = await revisionsOf(db, newsletterId)
    .select([...BRIEF, sql<string>`draft ->> 'title'`.as('title')])
    .execute();
  return rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
}

export async function findRevision(
  db: Database,
  newsletterId: number,
  revisionId: number,
): Promise<Revision> {
  const row = await revisionsOf(db, newsletterId)
    .select([...BRIEF, 'draft'])
    .where('id', '=', revisionId)
    .executeTakeFirst();
  if (!row) throw notFound('Revision');

  const { draft, createdAt, ...brief } = row;
  const stories = draft.stories.map((story) => newStoryBlock(story));
  return {
    ...brief,
    ...(await withBlocks({ ...draft, stories })),
    createdAt: createdAt.toISOString(),
  };
}

/** Newest first. */
function revisionsOf(db: Database, newsletterId: number) {
  return db.selectFrom('revisions').where('newsletterId', '=', newsletterId).orderBy('id', 'desc');
}
