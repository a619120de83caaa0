import { sql } from 'kysely';
import type { Outlet } from '../../document/story-block.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { publisherOf } from './grouping/publisher-of.ts';
import { wordReader } from './grouping/terms.ts';

export interface Report {
  id: number;
  groupId: number;
  title: string;
  content: string;
  link: string | null;
  cves: string[];
  publishedAt: Date;
  firstSeenAt: Date;
  processed: boolean;
  /** The feed's name, or the publisher's where the feed brought the reports of several. */
  source: string;
  priority: number;
  /** False for a link that the editor saved. */
  isFromFeed: boolean;
  feedId: number | null;
  paidLabel: string | null;
}

const SAVED_LINK_PRIORITY = 5;

/**
 * The reports that each story is judged by, the best source first. Saved links are private, and
 * the judgement shows in the news, so they count only in a story without a feed's report or news.
 */
export async function findReports(
  db: Database,
  groupIds: number[],
): Promise<Map<number, Report[]>> {
  const stories = await findAllReports(db, groupIds);
  for (const [groupId, reports] of stories) {
    const fromFeeds = reports.filter(({ isFromFeed }) => isFromFeed);
    if (fromFeeds.length > 0) stories.set(groupId, fromFeeds);
  }

  const onlySaved = [...stories].flatMap(([groupId, [best]]) => (best?.isFromFeed ? [] : groupId));
  for (const groupId of await findPublicStories(db, onlySaved)) stories.delete(groupId);
  return stories;
}

export async function findPublicStories(db: Database, storyIds: number[]): Promise<Set<number>> {
  if (storyIds.length === 0) return new Set();

  const news = await db
    .selectFrom('news')
    .select('groupId')
    .where('groupId', '=', anyOf(storyIds))
    .execute();
  return new Set(news.map(({ groupId }) => groupId));
}

/** The reports of each story that still has any: the best source first, and saved links last. */
export async function findAllReports(
  db: Database,
  groupIds: number[],
): Promise<Map<number, Report[]>> {
  if (groupIds.length === 0) return new Map();

  const reports = await db
    .selectFrom('feedItems as report')
    .leftJoin('feeds', 'feeds.id', 'report.feedId')
    .select(['report.id', 'groupId', 'report.title', 'content', 'link', 'cves', 'processed'])
    .select(['publishedAt', 'firstSeenAt', sql<boolean>`feed_id is not null`.as('isFromFeed')])
    .select(['feedId', 'paidLabel'])
    .select(sql<string>`coalesce(feeds.name, site_name)`.as('source'))
    .select(sql<number>`coalesce(priority, ${sql.lit(SAVED_LINK_PRIORITY)})`.as('priority'))
    .where('groupId', '=', anyOf(groupIds))
    .$narrowType<{ groupId: number }>()
    .execute();

  const groups = Map.groupBy(reports, ({ groupId }) => groupId);
  return new Map([...groups].map(([groupId, reports]) => [groupId, bestFirst(credited(reports))]));
}

export async function findStoriesOfFeeds(db: Database, feedIds: number[]): Promise<number[]> {
  if (feedIds.length === 0) return [];

  const reports = await db
    .selectFrom('feedItems')
    .select('groupId')
    .distinct()
    .where('feedId', '=', anyOf(feedIds))
    .execute();
  return reports.flatMap(({ groupId }) => groupId ?? []);
}

function credited(reports: Report[]): Report[] {
  if (reports.length === 1) return reports;

  return [...Map.groupBy(reports, ({ source }) => source).values()].flatMap((own) => {
    const isAggregator = new Set(own.map(publisherOf).filter(Boolean)).size > 1;
    return isAggregator
      ? own.map((report) => ({ ...report, source: publisherOf(report) || report.source }))
      : own;
  });
}

/** Each outlet once. An article that two feeds carry counts for the first. */
export function outletsOf(reports: Report[]): Outlet[] {
  const outlets: Outlet[] = [];
  for (const { source, link } of reports) {
    if (!outlets.some(({ name, url }) => name === source || url === link)) {
      outlets.push({ name: source, url: link ?? '' });
    }
  }
  return outlets;
}

/** Among usable reports of the most trusted feeds, the one whose headline says what the others say. */
function bestFirst(reports: Report[]): Report[] {
  if (reports.length === 1) return reports;

  const readWords = wordReader();
  const titles = reports.map((report) => ({
    report,
    terms: [...new Set(readWords(report.title, true).map(({ term }) => term))],
  }));
  const uses = Map.groupBy(
    titles.flatMap(({ terms }) => terms),
    (term) => term,
  );

  return titles
    .map(({ report, terms }) => {
      const echoes = terms.reduce((sum, term) => sum + (uses.get(term)?.length ?? 1) - 1, 0);
      return { report, typicality: echoes };
    })
    .sort(
      (a, b) =>
        Number(b.report.isFromFeed) - Number(a.report.isFromFeed) ||
        Number(b.report.link !== null) - Number(a.report.link !== null) ||
        b.report.priority - a.report.priority ||
        Number(b.report.content !== '') - Number(a.report.content !== '') ||
        // With two reports, neither can be the more typical.
        (reports.length > 2 ? b.typicality - a.typicality : 0) ||
        +a.report.publishedAt - +b.report.publishedAt ||
        a.report.id - b.report.id,
    )
    .map(({ report }) => report);
}
