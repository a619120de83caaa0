import type { Selectable } from 'kysely';
import type { IssueContent } from '../../document/issue.ts';
import type { Database } from '../platform/db/database.ts';
import { notFound } from '../platform/http/errors.ts';
import type { IssueTables } from './tables.ts';

/** The short columns that readers may see. */
export const DETAILS = [
  'id',
  'slug',
  'title',
  'summary',
  'author',
  'issueNumber',
  'readTime',
  'publicationDate',
  'corrections',
  'firstPublishedAt',
  'updatedAt',
] as const;

export const BRIEF = [
  ...DETAILS,
  'status',
  'version',
  'onlyAutosaved',
  'scheduledFor',
  'withdrawnInVersion',
  'createdAt',
] as const;

export const WHOLE = [
  ...BRIEF,
  ...(['blocks', 'topics', 'emailSubject', 'emailPreview'] as const),
  ...(['writers', 'submittedContentHash'] as const),
];

type Row = Selectable<IssueTables['newsletters']>;

export type BriefRow = Pick<Row, (typeof BRIEF)[number]>;

export type StoredIssue = BriefRow & IssueContent & Pick<Row, 'writers' | 'submittedContentHash'>;

export function findIssue(db: Database, id: number): Promise<StoredIssue> {
  return selectIssue(db, id).executeTakeFirstOrThrow(() => notFound('Newsletter'));
}

/** Makes other changes to the issue wait until this transaction ends. */
export function lockIssue(trx: Database, id: number): Promise<StoredIssue> {
  return selectIssue(trx, id)
    .forUpdate()
    .executeTakeFirstOrThrow(() => notFound('Newsletter'));
}

function selectIssue(db: Database, id: number) {
  return db.selectFrom('newsletters').select(WHOLE).where('id', '=', id);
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

export async function nextIssueNumber(db: Database): Promise<number> {
  const { highest } = await db
    .selectFrom('newsletters')
    .select((eb) => eb.fn.max<number | null>('issueNumber').as('highest'))
    .executeTakeFirstOrThrow();
  return (highest ?? 0) + 1;
}
