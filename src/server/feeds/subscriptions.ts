import type { Feed, FeedUpdate, NewFeed } from '../../contract/feeds.ts';
import { addressKey } from '../../lib/urls.ts';
import type { Database } from '../platform/db/database.ts';
import { lockUntilCommit } from '../platform/db/locks.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { HttpError, notFound } from '../platform/http/errors.ts';
import type { Services } from '../platform/services.ts';
import { IS_UNUSED } from '../stories/unused.ts';
import { findFeed } from './queries.ts';
import { waitForGrouping } from './store-reports.ts';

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
  nextFetchAt: null,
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

export async function updateFeed(
  services: Services,
  id: number,
  update: FeedUpdate,
): Promise<Feed> {
  const current = await findFeed(services, id);
  const { url = current.url, name = current.name } = update;
  const hasMoved = url !== current.url;

  await services.db.transaction().execute(async (trx) => {
    if (hasMoved) await refuseDuplicate(trx, url, id);
    await trx
      .updateTable('feeds')
      .set({ ...update, name, ...(hasMoved && NEVER_FETCHED) })
      .where('id', '=', id)
      .execute();
  });
  return findFeed(services, id);
}

/** Its items go with it, and their rows on the desk. News and stories stay. Returns its name. */
export async function deleteFeed(db: Database, id: number): Promise<string> {
  const feed = await db.transaction().execute(async (trx) => {
    await waitForGrouping(trx);
    const items = await trx
      .selectFrom('feedItems')
      .select('groupId')
      .where('feedId', '=', id)
      .execute();
    const deleted = await trx
      .deleteFrom('feeds')
      .where('id', '=', id)
      .returning('name')
      .executeTakeFirst();

    const groupIds = items.flatMap(({ groupId }) => groupId ?? []);
    await trx.deleteFrom('groups').where('id', '=', anyOf(groupIds)).where(IS_UNUSED).execute();
    return deleted;
  });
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
