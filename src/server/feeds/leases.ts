import type { Expression, ExpressionBuilder, Selectable, SqlBool, Updateable } from 'kysely';
import { after } from '../../lib/dates.ts';
import type { Database } from '../platform/db/database.ts';
import type { Tables } from '../platform/db/tables.ts';
import type { Services } from '../platform/services.ts';

/** Longer than any run, and short enough that a crashed run's feeds are soon free again. */
const LEASE_MS = 40_000;

export type FeedRow = Selectable<Tables['feeds']>;
export type FeedFilter = (eb: ExpressionBuilder<Tables, 'feeds'>) => Expression<SqlBool>;

export function dueAt(now: Date): FeedFilter {
  return (eb) =>
    eb.and([eb('active', '=', true), eb('nextFetchAt', 'is', null).or('nextFetchAt', '<=', now)]);
}

/** This feed alone, active or not, or else all active ones. */
export function oneOrAll(feedId: number | undefined): FeedFilter {
  return (eb) => (feedId ? eb('id', '=', feedId) : eb('active', '=', true));
}

export function untriedSince(since: Date, chosen: FeedFilter): FeedFilter {
  return (eb) =>
    eb.and([chosen(eb), eb('lastAttemptAt', 'is', null).or('lastAttemptAt', '<', since)]);
}

/** The wanted feeds that no other run holds, the one that has waited longest first. */
export function listFree(
  { db, now }: Services,
  wanted: FeedFilter,
): Promise<{ id: number; url: string }[]> {
  return db
    .selectFrom('feeds')
    .select(['id', 'url'])
    .where(wanted)
    .where(freeAt(now()))
    .orderBy('nextFetchAt', (order) => order.asc().nullsFirst())
    .orderBy('priority', 'desc')
    .orderBy('id')
    .execute();
}

/** Takes the feed, unless another run has taken or fetched it meanwhile. */
export function leaseFeed(
  { db, now }: Services,
  id: number,
  wanted: FeedFilter,
): Promise<FeedRow | undefined> {
  return db
    .updateTable('feeds')
    .set({ leasedUntil: after(now(), LEASE_MS) })
    .where('id', '=', id)
    .where(wanted)
    .where(freeAt(now()))
    .returningAll()
    .executeTakeFirst();
}

function freeAt(now: Date): FeedFilter {
  return (eb) =>
    eb.and([
      eb('leasedUntil', 'is', null).or('leasedUntil', '<', now),
      eb('retryAfter', 'is', null).or('retryAfter', '<=', now),
    ]);
}

/**
 * Ends the lease and records `changes`. It does neither, and says so, if the lease was lost: the
 * feed was deleted, got another address, or was taken over by a later run.
 */
export async function releaseFeed(
  db: Database,
  feed: FeedRow,
  changes: Updateable<Tables['feeds']> = {},
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('feeds')
    .set({ ...changes, leasedUntil: null })
    .where('id', '=', feed.id)
    .where('leasedUntil', '=', feed.leasedUntil)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}
