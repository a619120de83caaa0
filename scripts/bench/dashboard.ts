import { sql } from 'kysely';
import { type Analytics, RANGES } from '../../src/contract/analytics.ts';
import { openPostgres } from '../../src/local/database/postgres.ts';
import { readDashboard } from '../../src/server/analytics/dashboard.ts';
import { BATCH_SIZE } from '../../src/server/analytics/roll-up.ts';
import { rollUpAnalytics } from '../../src/server/analytics/upkeep.ts';
import type { Database } from '../../src/server/platform/db/database.ts';
import { migrate } from '../../src/server/platform/db/migrate.ts';
import { readSettings } from '../../src/server/platform/settings.ts';
import { startPostgres } from '../../tests/support/postgres-cluster.ts';

const ISSUES = 500;
const RUNS = 5;

type Totals = Pick<
  Analytics,
  'totalPageViews' | 'uniqueVisitors' | 'clickThroughs' | 'visits' | 'bounceRate'
>;

/** The dashboard after a year of events, against counting the raw events in SQL. */
export async function run(events = 1_000_000): Promise<void> {
  const postgres = await startPostgres({ fsync: true });
  const db = openPostgres(postgres.url);

  try {
    await migrate(db);
    await measure(db, events);
  } finally {
    await db.destroy();
    await postgres.stop();
  }
}

async function measure(db: Database, events: number): Promise<void> {
  const services = { db, now: () => new Date(), settings: readSettings({}) };
  await addIssues(db);
  await addEvents(db, events, '365 days');
  console.log(`Dashboard, ${events.toLocaleString('en-US')} events in a year, ${ISSUES} issues`);

  const [baseline, baselineTime] = await timed(() => countRawEvents(db));
  console.log(`  baseline, five totals from raw events: ${baselineTime} ms, ${await size(db)}`);

  const [, rollUpTime] = await timed(() => rollUpAnalytics(services, Number.POSITIVE_INFINITY));
  const { analytics } = await readDashboard(services, 'all');
  for (const [name, expected] of Object.entries(baseline)) {
    const found = analytics[name as keyof Totals];
    if (found !== expected) throw new Error(`${name} is ${found} after roll-up, not ${expected}.`);
  }
  console.log(`  roll-up, same totals: ${rollUpTime} ms, ${await size(db)}`);

  for (const range of RANGES) {
    const times: number[] = [];
    for (let count = 0; count < RUNS; count++) {
      // The longest backlog that ingestion leaves.
      await addEvents(db, BATCH_SIZE - 1, '1 minute');
      times.push((await timed(() => readDashboard(services, range)))[1]);
    }
    times.sort((a, b) => a - b);
    console.log(
      `  range ${range}: median ${times[RUNS >> 1]} ms, slowest ${times.at(-1)} ms (goal 500)`,
    );
  }
}

async function addIssues(db: Database): Promise<void> {
  await sql`
    insert into newsletters (slug, title, summary, author, issue_number, read_time,
      publication_date, blocks, topics, status, created_at, updated_at)
    select 'issue-' || n, 'Issue ' || n, '', '', n, 5, current_date - n, '[]', '[]',
      'published', now(), now()
    from generate_series(1, ${ISSUES}::int) as n
  `.execute(db);
}

/** Runs of about three events a reader. A few issues and referrers get most of them. */
async function addEvents(db: Database, count: number, span: string): Promise<void> {
  await sql`
    insert into analytics_events (at, visitor, kind, page, referrer, story)
    select at, left(md5(to_char(at at time zone 'UTC', 'YYYY-MM') || reader), 22), kind,
      case when kind = 'view' then '/newsletter/issue-' || issue end,
      case when kind = 'view' and n % 3 = 0 then floor(2000 * random() ^ 6) || '.example' end,
      case when kind = 'link' then issue || '#s-' || n % 10 end
    from (
      select n,
        date_trunc('second', now() - ${span}::interval * (1 - n::float / ${count})) as at,
        hashint4((n + 2 * random())::int / 3) % 20000 as reader,
        case when random() < 0.7 then 'view' when random() < 0.8 then 'link' else 'button' end as kind,
        1 + floor(${ISSUES} * random() ^ 3) as issue
      from generate_series(1, ${count}::int) as n
    ) as events
  `.execute(db);
}

async function countRawEvents(db: Database): Promise<Totals | object> {
  const { rows } = await sql<Totals>`
    with gaps as (
      select *, at - lag(at) over (partition by visitor order by at, id) as gap from analytics_events
    ), numbered as (
      select visitor, kind, count(*) filter (where gap >= '30 minutes')
        over (partition by visitor order by at, id) as visit
      from gaps
    ), visits as (
      select visitor, count(*) filter (where kind = 'view') as views,
        count(*) filter (where kind = 'link') as clicks
      from numbered group by visitor, visit
    )
    select sum(views) as total_page_views, count(distinct visitor) as unique_visitors,
      sum(clicks) as click_throughs, count(*) as visits,
      count(*) filter (where views = 1 and clicks = 0)::float / count(*) as bounce_rate
    from visits
  `.execute(db);
  return rows[0] ?? {};
}

async function size(db: Database): Promise<string> {
  // In use, events come a few at a time and their space is used again.
  await sql`vacuum full analyze`.execute(db);

  const { rows } = await sql<{ size: string }>`
    select pg_size_pretty(sum(pg_total_relation_size(tablename::text))) as size
    from pg_tables where tablename like 'analytics%'
  `.execute(db);
  return `${rows[0]?.size} stored`;
}

async function timed<T>(work: () => Promise<T>): Promise<[T, number]> {
  const start = performance.now();
  const result = await work();
  return [result, Math.round(performance.now() - start)];
}
