import { sql } from 'kysely';
import { type Feed, type FeedReport, QUIET_AFTER_DAYS } from '../../contract/feeds.ts';
import { after, DAY, MINUTE } from '../../lib/dates.ts';
import type { Database } from '../platform/db/database.ts';
import { notFound } from '../platform/http/errors.ts';
import type { Services } from '../platform/services.ts';

/** Longer than the time between two runs on Netlify. */
const OVERDUE_AFTER = 40 * MINUTE;

/** Active ones first, by priority and then by name. */
export async function listFeeds({ db, now }: Services, id?: number): Promise<Feed[]> {
  let query = db
    .selectFrom('feeds')
    .leftJoin('feedItems', 'feedItems.feedId', 'feeds.id')
    .selectAll('feeds')
    .select((eb) => eb.fn.count<number>('feedItems.id').as('itemCount'))
    .select(sql<Date | null>`max(published_at)`.as('newestItemAt'))
    .groupBy('feeds.id')
    .orderBy('active', 'desc')
    .orderBy('priority', 'desc')
    .orderBy(sql`lower(name)`)
    .orderBy('feeds.id');
  if (id) query = query.where('feeds.id', '=', id);

  const quietSince = after(now(), -QUIET_AFTER_DAYS * DAY);
  const dueBefore = after(now(), -OVERDUE_AFTER);
  return (await query.execute()).map((row) => ({
    id: row.id,
    name: row.name,
    url: row.url,
    category: row.category,
    priority: row.priority,
    active: row.active,
    charset: row.charset,
    lastFetched: row.lastFetched?.toISOString() ?? null,
    lastAttempt: row.lastAttemptAt?.toISOString() ?? null,
    lastError: row.lastError,
    failures: row.failures,
    nextFetch: row.nextFetchAt?.toISOString() ?? null,
    newestItemDate: row.newestItemAt?.toISOString() ?? null,
    quiet:
      row.active &&
      row.lastFetched !== null &&
      row.lastError === null &&
      (row.newestItemAt ?? row.createdAt) < quietSince,
    overdue: row.active && waitsSince(row) < +dueBefore,
    itemCount: row.itemCount,
  }));
}

/** One that was just given a new address or switched on again is due, and has not waited. */
function waitsSince(feed: {
  nextFetchAt: Date | null;
  createdAt: Date;
  itemCount: number;
}): number {
  return Number(
    feed.nextFetchAt ?? (feed.itemCount === 0 ? feed.createdAt : Number.POSITIVE_INFINITY),
  );
}

export async function hasFeeds(db: Database): Promise<boolean> {
  return (await db.selectFrom('feeds').select('id').limit(1).executeTakeFirst()) !== undefined;
}

export async function findFeed(services: Services, id: number): Promise<Feed> {
  const [feed] = await listFeeds(services, id);
  if (!feed) throw notFound('Feed');
  return feed;
}

/** Newest first. `before` is the id of the last item of the page before. */
export async function listReports(
  db: Database,
  { feedId, before, limit }: { feedId?: number; before?: number; limit: number },
): Promise<FeedReport[]> {
  let query = db
    .selectFrom('feedItems as item')
    .innerJoin('feeds', 'feeds.id', 'item.feedId')
    .select([
      'item.id',
      'feeds.id as feedId',
      'feeds.name as feedName',
      'groupId',
      'title',
      'link',
      'content',
    ])
    .select(['publishedAt', 'processed', 'similarity'])
    .orderBy('publishedAt', 'desc')
    .orderBy('item.id', 'desc')
    .limit(limit);

  if (feedId) query = query.where('feedId', '=', feedId);
  if (before) {
    query = query.where(sql<boolean>`
      (item.published_at, item.id) < (select published_at, id from feed_items where id = ${before})
    `);
  }

  const rows = await query.execute();
  return rows.map(({ publishedAt, ...row }) => ({
    ...row,
    publishedDate: publishedAt.toISOString(),
  }));
}
