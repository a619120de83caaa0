import { sql } from 'kysely';
import { utcDay } from '../../lib/dates.ts';
import type { Database } from '../platform/db/database.ts';
import { lockUntilCommit } from '../platform/db/locks.ts';
import { LIMITS, type Limits } from './limits.ts';
import { COUNT_KINDS, type TrackedEvent } from './tables.ts';
import { tallyCounts, tallyDays } from './tally.ts';

export const BATCH_SIZE = 1000;
export const ANALYTICS_LOCK = 'analytics';

/** Moves the waiting events into the totals: one batch, and more until `deadline`. */
export async function rollUpEvents(db: Database, deadline: number, limits = LIMITS): Promise<void> {
  let moved: number;
  do {
    moved = await db.transaction().execute((trx) => rollUpBatch(trx, limits));
  } while (moved === BATCH_SIZE && Date.now() < deadline);
}

/** An event leaves its table in the transaction that counts it, so it counts exactly once. */
async function rollUpBatch(trx: Database, limits: Limits): Promise<number> {
  await lockUntilCommit(trx, ANALYTICS_LOCK);

  const oldest = trx.selectFrom('analyticsEvents').select('id').orderBy('id').limit(BATCH_SIZE);
  const events = await trx
    .deleteFrom('analyticsEvents')
    .where('id', 'in', oldest)
    .returningAll()
    .execute();
  if (events.length === 0) return 0;

  events.sort((a, b) => +a.at - +b.at || a.id - b.id);
  await addToDays(trx, events, limits);
  await addToCounts(trx, events, limits);
  return events.length;
}

async function addToDays(trx: Database, events: TrackedEvent[], limits: Limits): Promise<void> {
  const known = await trx
    .selectFrom('analyticsVisitors')
    .selectAll()
    .where('visitor', 'in', [...new Set(events.map((event) => event.visitor))])
    .execute();
  const months = await trx
    .selectFrom('analyticsDays')
    .select(sql<string>`to_char(day, 'YYYY-MM')`.as('month'))
    .select(sql<number>`sum(last_seen)`.as('visitors'))
    .groupBy(sql`1`)
    .execute();

  const visitorsByMonth = new Map(months.map(({ month, visitors }) => [month, visitors]));
  const { days, visitors } = tallyDays(events, { visitors: known, visitorsByMonth }, limits);

  await trx
    .insertInto('analyticsDays')
    .values(days)
    .onConflict((conflict) =>
      conflict.column('day').doUpdateSet({
        views: sql`analytics_days.views + excluded.views`,
        clicks: sql`analytics_days.clicks + excluded.clicks`,
        visitors: sql`analytics_days.visitors + excluded.visitors`,
        lastSeen: sql`analytics_days.last_seen + excluded.last_seen`,
        visits: sql`analytics_days.visits + excluded.visits`,
        bounces: sql`analytics_days.bounces + excluded.bounces`,
        unmatched: sql`analytics_days.unmatched + excluded.unmatched`,
      }),
    )
    .execute();

  if (visitors.length === 0) return;
  await trx
    .insertInto('analyticsVisitors')
    .values(visitors)
    .onConflict((conflict) =>
      conflict.column('visitor').doUpdateSet({
        lastSeenAt: sql`excluded.last_seen_at`,
        visitDay: sql`excluded.visit_day`,
        visitViews: sql`excluded.visit_views`,
        visitClicks: sql`excluded.visit_clicks`,
      }),
    )
    .execute();
}

async function addToCounts(trx: Database, events: TrackedEvent[], limits: Limits): Promise<void> {
  const known = await trx
    .selectFrom('analyticsCounts')
    .select(['kind', 'day', 'key'])
    // Naming every kind lets the primary key serve.
    .where('kind', 'in', COUNT_KINDS)
    .where('day', 'in', [...new Set(events.map((event) => utcDay(event.at)))])
    .execute();

  const counts = tallyCounts(events, known, limits);
  if (counts.length === 0) return;

  await trx
    .insertInto('analyticsCounts')
    .values(counts)
    .onConflict((conflict) =>
      conflict
        .columns(['kind', 'day', 'key'])
        .doUpdateSet({ count: sql`analytics_counts.count + excluded.count` }),
    )
    .execute();
}
