import { sql } from 'kysely';
import type { IssueBlock } from '../../document/blocks/block.ts';
import { kindOf } from '../../document/blocks/kinds/index.ts';
import type { PublishedIssue } from '../../document/issue.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { findIssueSubjects } from '../subjects/mentions.ts';
import { DETAILS } from './queries.ts';

type IssueLink = Pick<PublishedIssue, 'slug' | 'title' | 'issueNumber'>;

export interface PublishedFilter {
  slug?: string;
  ids?: number[];
  /** `YYYY-MM` */
  month?: string;
  limit?: number;
  offset?: number;
}

const knownExploited = sql<string[]>`array(
  select distinct cve_id from passages
  join cve_mentions on passage_id = passages.id
  join known_exploited using (cve_id)
  where newsletter_id = newsletters.id
  order by cve_id
)`.as('knownExploited');

/** Newest first, with nothing in them that readers may not see. */
export async function listPublished(
  db: Database,
  filter: PublishedFilter = {},
): Promise<PublishedIssue[]> {
  const rows = await inOrder(published(db, filter), 'desc')
    .select([...DETAILS, 'blocks', 'topics', 'firstSlug', knownExploited])
    .limit(filter.limit ?? null)
    .offset(filter.offset ?? 0)
    .execute();
  const subjects = await findIssueSubjects(
    db,
    rows.map(({ id }) => id),
  );

  return rows.map((row) => ({
    ...row,
    blocks: row.blocks.map(forReaders),
    firstPublishedAt: row.firstPublishedAt?.toISOString() ?? null,
    updatedAt: row.updatedAt.toISOString(),
    subjects: subjects.get(row.id),
  }));
}

function forReaders<Own extends IssueBlock>(block: Own): Own {
  return { ...block, ...kindOf(block).privateFields };
}

export async function findPublished(
  db: Database,
  slug: string,
): Promise<PublishedIssue | undefined> {
  const [issue] = await listPublished(db, { slug });
  return issue;
}

export async function countPublished(db: Database, filter: PublishedFilter): Promise<number> {
  const { count } = await published(db, filter)
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

/** `previous` is the older one. */
export async function neighboursOf(
  db: Database,
  issue: PublishedIssue,
): Promise<{ previous: IssueLink | undefined; next: IssueLink | undefined }> {
  const place = sql`(${issue.publicationDate}::date, ${issue.issueNumber}::int, ${issue.id}::int)`;
  const nearest = (side: '<' | '>'): Promise<IssueLink | undefined> =>
    inOrder(published(db, {}), side === '<' ? 'desc' : 'asc')
      .select(['slug', 'title', 'issueNumber'])
      .where(sql`(publication_date, issue_number, id)`, side, place)
      .limit(1)
      .executeTakeFirst();

  return { previous: await nearest('<'), next: await nearest('>') };
}

function published(db: Database, { slug, ids, month }: PublishedFilter) {
  let query = db.selectFrom('newsletters').where('status', '=', 'published');
  if (slug !== undefined) query = query.where('slug', '=', slug);
  if (ids !== undefined) query = query.where('id', '=', anyOf(ids));
  if (month !== undefined)
    query = query.where(sql`to_char(publication_date, 'YYYY-MM')`, '=', month);
  return query;
}

function inOrder(query: ReturnType<typeof published>, direction: 'asc' | 'desc') {
  return query
    .orderBy('publicationDate', direction)
    .orderBy('issueNumber', direction)
    .orderBy('id', direction);
}

/** The present slug of the issue that Substack served as `/p/{slug}`. */
export async function findImportedSlug(db: Database, slug: string): Promise<string | undefined> {
  const issue = await db
    .selectFrom('newsletters')
    .select('slug')
    .where('originalSlug', '=', slug)
    .orderBy(sql`status = 'published'`, 'desc')
    .orderBy('id')
    .executeTakeFirst();
  return issue?.slug;
}

/** The present slug of the live issue that once had this one. */
export async function findMovedSlug(db: Database, slug: string): Promise<string | undefined> {
  const issue = await db
    .selectFrom('formerAddresses')
    .innerJoin('newsletters', 'newsletters.id', 'newsletterId')
    .select('newsletters.slug')
    .where('formerAddresses.slug', '=', slug)
    .where('status', '=', 'published')
    .executeTakeFirst();
  return issue?.slug;
}

/** By slug: when each published issue last changed, as its `updatedAt` spells it. */
export async function listChangeTimes(db: Database): Promise<Map<string, string>> {
  const issues = await db
    .selectFrom('newsletters')
    .select(['slug', 'updatedAt'])
    .where('status', '=', 'published')
    .execute();
  return new Map(issues.map(({ slug, updatedAt }) => [slug, updatedAt.toISOString()]));
}
