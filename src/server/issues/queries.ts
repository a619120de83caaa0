import type { Selectable } from 'kysely';
import type { IssueBrief, IssueRecord } from '../../contract/issues.ts';
import type { IssueDraft } from '../../document/issue.ts';
import { releasedStory } from '../../document/story-block.ts';
import type { Database } from '../platform/db/database.ts';
import { notFound } from '../platform/http/errors.ts';
import type { Services } from '../platform/services.ts';
import { BODY, DETAILS } from './columns.ts';
import { withBlocks } from './stored-blocks.ts';
import type { IssueTables } from './tables.ts';

const BRIEF = [
  ...DETAILS,
  'status',
  'version',
  'scheduledFor',
  'firstPublishedAt',
  'withdrawnInVersion',
  'createdAt',
] as const;

const TEXTS = [...BODY, 'unusedText'] as const;

type BriefRow = Pick<Selectable<IssueTables['newsletters']>, (typeof BRIEF)[number]>;

export type StoredIssue = BriefRow & IssueDraft;

type Reader = Pick<Services, 'db' | 'site'>;

export async function findIssue(db: Database, id: number): Promise<StoredIssue> {
  const issue = await db
    .selectFrom('newsletters')
    .select([...BRIEF, ...TEXTS])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!issue) throw notFound('Newsletter');
  return withBlocks(issue);
}

/** Makes other changes to the issue wait until this transaction ends. */
export async function lockIssue(trx: Database, id: number): Promise<StoredIssue> {
  // Two statements: one that had waited for the lock would still see the old stories.
  await lockIssueRow(trx, id);
  return findIssue(trx, id);
}

/** False where there is no such issue. */
export async function lockIssueRow(trx: Database, id: number): Promise<boolean> {
  const rows = await trx
    .selectFrom('newsletters')
    .select('id')
    .where('id', '=', id)
    .forUpdate()
    .execute();
  return rows.length > 0;
}

export async function findRecord({ db, site }: Reader, id: number): Promise<IssueRecord> {
  return toRecord(await findIssue(db, id), site.deployedVersion());
}

export async function findBriefs({ db, site }: Reader, ids: number[]): Promise<IssueBrief[]> {
  const rows = await db.selectFrom('newsletters').select(BRIEF).where('id', 'in', ids).execute();
  return rows.map((row) => toBrief(row, site.deployedVersion()));
}

/** The most recently created first. */
export async function listIssues(
  { db, site }: Reader,
  { brief, limit, offset }: { brief: boolean; limit: number; offset: number },
): Promise<IssueBrief[]> {
  const query = db
    .selectFrom('newsletters')
    .select(BRIEF)
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .limit(limit)
    .offset(offset);

  const deployed = site.deployedVersion();
  if (brief) return (await query.execute()).map((row) => toBrief(row, deployed));

  const issues = await Promise.all((await query.select(TEXTS).execute()).map(withBlocks));
  return issues.map((issue) => toRecord(issue, deployed));
}

export async function nextIssueNumber(db: Database): Promise<number> {
  const { highest } = await db
    .selectFrom('newsletters')
    .select((eb) => eb.fn.max<number | null>('issueNumber').as('highest'))
    .executeTakeFirstOrThrow();
  return (highest ?? 0) + 1;
}

export function toRecord(issue: StoredIssue, deployedVersion: number | null): IssueRecord {
  return { ...toBrief(issue, deployedVersion), stories: issue.stories.map(releasedStory) };
}

function toBrief<Row extends BriefRow>(
  { withdrawnInVersion, scheduledFor, firstPublishedAt, createdAt, updatedAt, ...rest }: Row,
  deployedVersion: number | null,
) {
  return {
    ...rest,
    published: rest.status === 'published',
    stillPublic: deployedVersion !== null && deployedVersion < (withdrawnInVersion ?? 0),
    scheduledFor: scheduledFor?.toISOString() ?? null,
    firstPublishedAt: firstPublishedAt?.toISOString() ?? null,
    createdAt: createdAt.toISOString(),
    updatedAt: updatedAt.toISOString(),
  };
}
