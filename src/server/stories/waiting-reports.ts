import { sql } from 'kysely';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import type { Services } from '../platform/services.ts';
import { describeStories } from './describe.ts';
import { groupReports } from './grouping/group-reports.ts';
import { changeGroups } from './grouping/lock.ts';
import { findWaiting } from './grouping/window.ts';

/** Items of feeds with this priority or more become news without being asked. */
const AUTOMATIC_PRIORITY = 8;

/** Each batch reads the recent stories again, so it is as large as the time left allows. */
const BATCH = { smallest: 500, largest: 5000, msPerItem: 3 };

/**
 * Groups and rates new and edited items, and promotes those of high-priority feeds to news.
 * One batch is always done, so that late runs still get ahead; the rest waits for the next run.
 */
export async function groupWaitingReports(services: Services, deadline: number): Promise<void> {
  await inBatches(services, deadline, async (trx, size) => {
    const items = await findWaiting(trx, size);
    if (items.length === 0) return { items: 0, news: 0 };

    const fresh = items.filter(({ groupId }) => groupId === null);
    const changedIds = await groupReports(trx, fresh, services.now());

    const ids = items.map(({ id }) => id);
    const groupIds = await markDigested(trx, ids);
    await recordCves(trx, ids);

    const news = await describeStories(trx, [...new Set([...changedIds, ...groupIds])]);
    return { items: items.length, news };
  });
}

/** Promotes every pending item to news. Returns how many it promoted, and the news written. */
export async function promoteReports(services: Services, deadline: number): Promise<Batch> {
  await groupWaitingReports(services, deadline);

  return inBatches(services, deadline, async (trx, size) => {
    const { rows } = await sql<{ groupId: number }>`
      update feed_items set processed = true
      where id in (
        select id from feed_items where not processed and group_id is not null
        order by group_id desc limit ${size}
      )
      returning group_id
    `.execute(trx);

    const news = await describeStories(trx, [...new Set(rows.map(({ groupId }) => groupId))]);
    return { items: rows.length, news };
  });
}

interface Batch {
  items: number;
  news: number;
}

async function inBatches(
  services: Services,
  deadline: number,
  doBatch: (trx: Database, size: number) => Promise<Batch>,
): Promise<Batch> {
  const total = { items: 0, news: 0 };

  for (let more = true; more; ) {
    const size = Math.max(BATCH.smallest, Math.min(BATCH.largest, itemsThatFit(deadline)));
    const { items, news } = await changeGroups(services.db, (trx) => doBatch(trx, size));
    total.items += items;
    total.news += news;

    more = items === size && itemsThatFit(deadline) >= BATCH.smallest;
  }

  if (total.news > 0) await services.purgeCache(['news']);
  return total;
}

function itemsThatFit(deadline: number): number {
  return Math.floor((deadline - Date.now()) / BATCH.msPerItem);
}

/** Returns the items' groups. */
async function markDigested(trx: Database, itemIds: number[]): Promise<number[]> {
  const { rows } = await sql<{ groupId: number }>`
    update feed_items as item
    set digested = true, processed = processed or feeds.priority >= ${AUTOMATIC_PRIORITY}
    from feeds
    where feeds.id = item.feed_id and item.id = ${anyOf(itemIds)}
    returning group_id
  `.execute(trx);
  return rows.map(({ groupId }) => groupId);
}

async function recordCves(trx: Database, itemIds: number[]): Promise<void> {
  await trx.deleteFrom('cveMentions').where('itemId', '=', anyOf(itemIds)).execute();
  await sql`
    insert into cve_mentions (cve_id, item_id)
    select unnest(cves), id from feed_items where id = ${anyOf(itemIds)}
  `.execute(trx);
}
