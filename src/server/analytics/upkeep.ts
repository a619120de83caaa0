import { sql } from 'kysely';
import { after, DAY, HOUR } from '../../lib/dates.ts';
import type { Database } from '../platform/db/database.ts';
import { lockUntilCommit } from '../platform/db/locks.ts';
import type { Services } from '../platform/services.ts';
import { LIMITS, OTHER } from './limits.ts';
import { EARLIER, firstDayOf } from './ranges.ts';
import { ANALYTICS_LOCK, rollUpEvents } from './roll-up.ts';
import { takeInParkedCalls } from './take-in.ts';
import { monthOf } from './tally.ts';

/** The rest of a run's time is for the feeds. */
const TAKING_IN_MS = 8000;

/** The scheduled job: counts the waiting events, then drops what no figure needs any more. */
export async function rollUpAnalytics(
  services: Pick<Services, 'db' | 'now' | 'trackingQueue'>,
  deadline: number,
  limits = LIMITS,
): Promise<void> {
  const { db, now } = services;
  const gotToAll = await takeInParkedCalls(services, Math.min(deadline, Date.now() + TAKING_IN_MS));
  await rollUpEvents(db, deadline, limits);

  // A call from the month's last second may still be on its way, or be parked.
  const settled = after(now(), gotToAll ? -HOUR : -DAY);

  await db.transaction().execute(async (trx) => {
    await lockUntilCommit(trx, ANALYTICS_LOCK);
    await forgetPastMonths(trx, settled);
    await mergeOldDays(trx, now());
    await mergeRareReferrers(trx, limits.earlierReferrers);
  });
}

async function forgetPastMonths(trx: Database, settled: Date): Promise<void> {
  await trx.deleteFrom('analyticsSalts').where('month', '<', monthOf(settled)).execute();

  // An event that is still waiting needs its visitor.
  await sql`
    delete from analytics_visitors
    where last_seen_at < (
      select date_trunc('month', least(min(at), ${settled}), 'UTC') from analytics_events
    )
  `.execute(trx);
}

async function mergeOldDays(trx: Database, now: Date): Promise<void> {
  await sql`
    with old as (
      delete from analytics_counts
      where day > ${EARLIER} and day < ${firstDayOf('90', now)}
      returning kind, key, count
    )
    insert into analytics_counts (kind, day, key, count)
    select kind, ${EARLIER}::date, key, sum(count) from old group by kind, key
    on conflict (kind, day, key) do update set count = analytics_counts.count + excluded.count
  `.execute(trx);
}

/** Pages and stories are the site's own, but anyone can make up a referrer. */
async function mergeRareReferrers(trx: Database, kept: number): Promise<void> {
  await sql`
    with rare as (
      delete from analytics_counts
      where kind = 'referrer' and day = ${EARLIER} and key in (
        select key from analytics_counts
        where kind = 'referrer' and day = ${EARLIER} and key <> ${OTHER}
        order by count desc, key offset ${kept}
      )
      returning kind, day, count
    )
    insert into analytics_counts (kind, day, key, count)
    select kind, day, ${OTHER}::text, sum(count) from rare group by kind, day
    on conflict (kind, day, key) do update set count = analytics_counts.count + excluded.count
  `.execute(trx);
}
