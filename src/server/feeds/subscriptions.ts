import type { Feed, FeedUpdate, NewFeed } from '../../contract/feeds.ts';
import { addressKey } from '../../lib/urls.ts';
import type { Database } from '../platform/db/database.ts';
import { lockUntilCommit } from '../platform/db/locks.ts';
import { HttpError, notFound } from '../platform/http/errors.ts';
import type { Services } from '../platform/services.ts';
import { findFeed } from './queries.ts';

/** What was learnt about the old address says nothing about a new one. */
const NEVER_FETCHED = {
  lastFetched: null,
  lastAttemptAt: null,
  lastReadAt: null,
  lastError: null,
  failures: 0,
  etag: null,
  lastModified: null,
  retryAfter: null,
  leasedUntil: null,
};

export async function createFeed(services: Services, feed: NewFeed): Promise<Feed> {
  const { id } = await services.db.transaction().execute(async (trx) => {
    await refuseDuplicate(trx, feed.url);
    return trx
      .insertInto('feeds')
      .values({ ...feed, createdAt: services.now() })
      .returning('id')
      .executeTakeFirstOrThrow();
  });
  return findFeed(services, id);
}

/** Returns whether its stories must follow: they show its name and weigh its priority. */
export async function storeFeedUpdate(
  trx: Database,
  id: number,
  update: FeedUpdate,
): Promise<boolean> {
  const current = await trx
    .selectFrom('feeds')
    .select(['url', 'name', 'priority', 'charset', 'active'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!current) throw notFound('Feed');

  const { url = current.url, name = current.name, priority = current.priority } = update;
  const hasMoved = url !== current.url;
  const isReadAnew = update.charset !== undefined && update.charset !== current.charset;
  const isResumed = update.active && !current.active;
  if (hasMoved) await refuseDuplicate(trx, url, id);

  await trx
    .updateTable('feeds')
    .set({
      ...update,
      name,
      // A fetch that is under way would store the old reading as the current one.
      ...(isReadAnew && { lastReadAt: null, leasedUntil: null }),
      ...((isReadAnew || hasMoved || isResumed) && { nextFetchAt: null }),
      ...(hasMoved && NEVER_FETCHED),
    })
    .where('id', '=', id)
    .execute();
  return name !== current.name || priority !== current.priority;
}

/** Its reports go with it, except those in the inbox. Returns its name. */
export async function dropFeed(trx: Database, id: number): Promise<string> {
  await trx
    .updateTable('feedItems')
    .from('feeds')
    .set((eb) => ({ feedId: null, siteName: eb.ref('feeds.name'), processed: false }))
    .whereRef('feeds.id', '=', 'feedId')
    .where('feedId', '=', id)
    .where('savedAt', 'is not', null)
    .execute();

  const feed = await trx
    .deleteFrom('feeds')
    .where('id', '=', id)
    .returning('name')
    .executeTakeFirst();
  if (!feed) throw notFound('Feed');
  return feed.name;
}

/** The feeds by `addressKey`. No other is added until the transaction ends. */
export async function lockAddresses(
  trx: Database,
): Promise<Map<string, { id: number; name: string }>> {
  await lockUntilCommit(trx, 'feed addresses');
  const feeds = await trx.selectFrom('feeds').select(['id', 'name', 'url']).execute();
  return new Map(feeds.map((feed) => [addressKey(feed.url), feed]));
}

async function refuseDuplicate(trx: Database, url: string, ownId?: number): Promise<void> {
  const other = (await lockAddresses(trx)).get(addressKey(url));
  if (other && other.id !== ownId) {
    throw new HttpError(
      409,
      'FEED_EXISTS',
      `This address is already in the list as “${other.name}”.`,
    );
  }
}
