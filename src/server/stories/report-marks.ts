// What this folder notes on the reports that feeds/ has stored.
import { sql } from 'kysely';
import { AUTOMATIC_PRIORITY } from '../../contract/feeds.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';

/** A saved link becomes public only through an issue. */
export const IS_PENDING = sql<boolean>`(not processed and feed_id is not null)`;

/** Returns the reports' stories. */
export async function markGrouped(trx: Database, reportIds: number[]): Promise<number[]> {
  if (reportIds.length === 0) return [];

  const { rows } = await sql<{ groupId: number }>`
    update feed_items as report
    set digested = true, processed = processed or exists (
      select from feeds where feeds.id = feed_id and priority >= ${AUTOMATIC_PRIORITY}
    )
    where report.id = ${anyOf(reportIds)}
    returning group_id
  `.execute(trx);
  return rows.map(({ groupId }) => groupId);
}

/** Promotes the pending reports of those of these feeds that now have the priority for it. */
export async function promoteTrusted(trx: Database, feedIds: number[]): Promise<void> {
  if (feedIds.length === 0) return;

  await sql`
    update feed_items set processed = true
    from feeds
    where feeds.id = feed_id and feeds.id = ${anyOf(feedIds)} and priority >= ${AUTOMATIC_PRIORITY}
      and not processed and group_id is not null
  `.execute(trx);
}

/** Promotes at most `limit` pending reports, and returns the story of each. */
export async function promotePending(trx: Database, limit: number): Promise<number[]> {
  const { rows } = await sql<{ groupId: number }>`
    update feed_items set processed = true
    where id in (
      select id from feed_items where ${IS_PENDING} and group_id is not null
      order by group_id desc limit ${limit}
    )
    returning group_id
  `.execute(trx);
  return rows.map(({ groupId }) => groupId);
}

export async function countPending(db: Database): Promise<number> {
  const { count } = await db
    .selectFrom('feedItems')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where(IS_PENDING)
    .executeTakeFirstOrThrow();
  return count;
}

export async function recordMentions(trx: Database, reports: { id: number }[]): Promise<void> {
  if (reports.length === 0) return;
  const ids = reports.map(({ id }) => id);

  await trx.deleteFrom('cveMentions').where('itemId', '=', anyOf(ids)).execute();
  await sql`
    insert into cve_mentions (cve_id, item_id)
    select unnest(cves), id from feed_items where id = ${anyOf(ids)}
  `.execute(trx);
}
