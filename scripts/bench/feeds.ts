import type { PostgresPool } from 'kysely';
import pg from 'pg';
import { DAY } from '../../src/lib/dates.ts';
import { AT_ONCE_FROM_A_HOST } from '../../src/server/feeds/fetch-run.ts';
import { createDatabase } from '../../src/server/platform/db/database.ts';
import { migrate } from '../../src/server/platform/db/migrate.ts';
import { poolOptions, resilientPool } from '../../src/server/platform/db/pool.ts';
import type { Services } from '../../src/server/platform/services.ts';
import { fetchNow } from '../../src/server/workflows/ingest.ts';
import { startAppServer } from '../../tests/support/app-server.ts';
import { serveOnLoopback } from '../../tests/support/loopback.ts';
import { startPostgres } from '../../tests/support/postgres-cluster.ts';
import { millisecondsOf } from './measure.ts';
import { sampleFeeds } from './sample-feeds.ts';

const ITEMS_PER_FEED = 50;
const LATENCY_MS = 200;

/** Fetching, storing and grouping 100 feeds of 50 new items, against only downloading them. */
export async function run(feedCount = 100): Promise<void> {
  const postgres = await startPostgres({ fsync: true });
  const queries = { count: 0 };
  const db = createDatabase(countingPool(postgres.url, queries));
  const app = await startAppServer(db);

  const documents = sampleFeeds(feedCount, ITEMS_PER_FEED, 7 * DAY);
  const publisher = await serveOnLoopback(({ url = '' }, response) => {
    setTimeout(() => response.end(documents[Number(url.slice(1))]), LATENCY_MS);
  });

  try {
    await migrate(db);
    console.log(
      `Feeds: ${feedCount} of ${ITEMS_PER_FEED} items, each answering after ${LATENCY_MS} ms`,
    );
    await measure(
      app.services,
      documents.map((_, index) => `${publisher.url}/${index}`),
      queries,
    );
  } finally {
    await Promise.all([publisher.stop(), app.stop(), db.destroy()]);
    await postgres.stop();
  }
}

async function measure(
  services: Services,
  urls: string[],
  queries: { count: number },
): Promise<void> {
  const { db, now } = services;
  // At priority 8 every item also becomes news, which is the most work that a fetch can cause.
  const feed = { category: 'cybersecurity', priority: 8, createdAt: now() } as const;
  await db
    .insertInto('feeds')
    .values(urls.map((url, index) => ({ ...feed, url, name: `Outlet ${index}` })))
    .execute();

  const baseline = await millisecondsOf(() => download(urls));
  console.log(`  baseline, only downloading: ${Math.round(baseline)} ms`);

  for (const label of ['all new (goals: 5 times, 10 queries)', 'again, nothing new']) {
    queries.count = 0;
    const time = await millisecondsOf(() => fetchNow(services, { since: now() }, Date.now() + DAY));
    const perFeed = (queries.count / urls.length).toFixed(1);
    console.log(
      `  ${label}: ${Math.round(time)} ms, ${(time / baseline).toFixed(1)} times the baseline, ${perFeed} queries a feed`,
    );

    const grouped = await db
      .selectFrom('feedItems')
      .select('groupId')
      .where('digested', '=', true)
      .execute();
    if (grouped.length !== urls.length * ITEMS_PER_FEED)
      throw new Error(`${grouped.length} items were stored and grouped.`);
    console.log(
      `    ${grouped.length} items in ${new Set(grouped.map(({ groupId }) => groupId)).size} groups`,
    );
  }
}

async function download(urls: string[]): Promise<void> {
  const queue = urls.values();
  async function work(): Promise<void> {
    for (const url of queue) await (await fetch(url)).arrayBuffer();
  }
  await Promise.all(Array.from({ length: AT_ONCE_FROM_A_HOST }, work));
}

/** Counts every statement that is sent, `begin` and `commit` too. */
function countingPool(url: string, queries: { count: number }): PostgresPool {
  const pool = new pg.Pool(poolOptions(url, pg.types));
  pool.on('connect', (client) => {
    client.query = new Proxy(client.query, {
      apply(query, self, parameters) {
        queries.count++;
        return Reflect.apply(query, self, parameters);
      },
    });
  });
  return resilientPool(pool);
}
