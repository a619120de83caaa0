import { type Expression, sql } from 'kysely';
import type { AdminNewsItem } from '../../../contract/news.ts';
import { findCves } from '../../../lib/cve.ts';
import type { Severity } from '../../../lib/rating.ts';
import { SEVERITIES } from '../../../lib/rating.ts';
import type { Database } from '../../platform/db/database.ts';
import { anyOf } from '../../platform/db/rows-of.ts';
import { invalid } from '../../platform/http/errors.ts';
import { findNewsSubjects } from '../../subjects/mentions.ts';
import { findListings } from '../../vulnerabilities/facts.ts';
import { CATEGORY_REASON } from '../beat/verdicts.ts';

export interface NewsPage {
  limit: number;
  /** The id of the last item seen. */
  before?: number | undefined;
}

/** The items that readers don't see: held back by the rules, or hidden by the editor. */
export const NOT_PUBLIC = {
  held: sql<boolean>`held_reason is not null`,
  hidden: sql<boolean>`(hidden and held_reason is null)`,
};

interface Selection extends NewsPage {
  id?: number;
  /** A condition on `news`. */
  where?: Expression<boolean>;
  /** By the Desk's ranking. */
  ranked?: boolean;
}

/** Newest first by the source's date, unless it is ranked. */
export async function listNews(
  db: Database,
  { limit, before, id, where, ranked = false }: Selection,
): Promise<AdminNewsItem[]> {
  let query = db
    .selectFrom('news')
    .innerJoin('groups', 'groups.id', 'news.groupId')
    .selectAll('news')
    .select(['reasons', CATEGORY_REASON.as('categoryReason')])
    .$if(ranked, (all) => all.orderBy('groups.importance', 'desc'))
    .orderBy('news.publishedAt', 'desc')
    .orderBy('news.id', 'desc')
    .limit(limit);

  if (where) query = query.where(where);
  if (id) query = query.where('news.id', '=', id);
  if (before) {
    const time = await timeOf(db, before);
    query = query.where(sql<boolean>`(news.published_at, news.id) < (${time}, ${before})`);
  }

  const rows = (await query.execute()).map((row) => ({ ...row, cves: cvesOf(row) }));
  const listed = await findListings(
    db,
    rows.flatMap(({ cves }) => cves),
  );

  const subjects = await findNewsSubjects(
    db,
    rows.map(({ id }) => id),
  );

  return rows.map((row) => ({
    id: row.id,
    title: row.title,
    summary: row.summary,
    source: row.source,
    ...(row.sourceUrl && { sourceUrl: row.sourceUrl }),
    severity: row.severity,
    category: row.category,
    createdAt: row.publishedAt.toISOString(),
    ...(row.editedSeverity === null && row.reasons[0] && { severityReason: row.reasons[0] }),
    cves: row.cves.map((cveId) => ({ id: cveId, knownExploited: listed.has(cveId) })),
    otherOutlets: row.otherOutlets,
    subjects: subjects.get(row.id) ?? [],
    hidden: row.hidden,
    heldBack: row.heldReason,
    groupId: row.groupId,
    automatic: {
      title: row.autoTitle,
      summary: row.autoSummary,
      severity: row.autoSeverity,
      category: row.autoCategory,
      reasons: row.reasons,
      categoryReason: row.categoryReason,
    },
    edited: {
      title: row.editedTitle,
      summary: row.editedSummary,
      severity: row.editedSeverity,
      category: row.editedCategory,
    },
  }));
}

export async function findNewsIds(db: Database, storyIds: number[]): Promise<number[]> {
  if (storyIds.length === 0) return [];

  const news = await db
    .selectFrom('news')
    .select('id')
    .where('groupId', '=', anyOf(storyIds))
    .execute();
  return news.map(({ id }) => id);
}

/** The newest public items of at least this severity, for /news.xml. */
export function listNewsForFeed(db: Database, least: Severity, limit: number) {
  return db
    .selectFrom('news')
    .select(['id', 'title', 'summary', 'source', 'sourceUrl', 'publishedAt'])
    .select(['severity', 'category', 'cves'])
    .where('hidden', '=', false)
    .where('severity', 'in', SEVERITIES.slice(SEVERITIES.indexOf(least)))
    .orderBy('publishedAt', 'desc')
    .orderBy('id', 'desc')
    .limit(limit)
    .execute();
}

/** The ids in its sources, and any that the editor wrote into it. */
export function cvesOf(item: { title: string; summary: string; cves: string[] }): string[] {
  return [...new Set([...item.cves, ...findCves(`${item.title}\n${item.summary}`)])];
}

export async function countNews(db: Database, where?: Expression<boolean>): Promise<number> {
  const all = db.selectFrom('news').select((eb) => eb.fn.countAll<number>().as('count'));
  const { count } = await (where ? all.where(where) : all).executeTakeFirstOrThrow();
  return count;
}

async function timeOf(db: Database, id: number): Promise<Date> {
  const item = await db
    .selectFrom('news')
    .select('publishedAt')
    .where('id', '=', id)
    .executeTakeFirst();
  if (!item) throw invalid('before: no news item has this id any more. Load the list again.');
  return item.publishedAt;
}
