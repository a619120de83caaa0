import { DAY } from '../../src/lib/dates.ts';
import { openPostgres } from '../../src/local/database/postgres.ts';
import { migrate } from '../../src/server/platform/db/migrate.ts';
import { runScheduledWork } from '../../src/server/workflows/jobs.ts';
import { startAppServer } from '../../tests/support/app-server.ts';
import { serveOnLoopback } from '../../tests/support/loopback.ts';
import { startPostgres } from '../../tests/support/postgres-cluster.ts';
import { millisecondsOf } from './measure.ts';
import { sampleFeeds } from './sample-feeds.ts';

const FEEDS = 500;
const HOSTS = 100;
const ITEMS_PER_FEED = 16;
const LATENCY_MS = 1000;
/** What the scheduled function allows itself. */
const RUN_MS = 24_000;

/** How many slow feeds one scheduled run fetches: when all is new, and then half an hour later. */
export async function run(): Promise<void> {
  const postgres = await startPostgres({ fsync: true });
  const db = openPostgres(postgres.url);
  const app = await startAppServer(db);

  const documents = sampleFeeds(FEEDS, ITEMS_PER_FEED, 7 * DAY);
  let asked = 0;
  const hosts = await Promise.all(
    Array.from({ length: HOSTS }, () =>
      serveOnLoopback(({ url = '' }, response) => {
        asked++;
        setTimeout(() => response.end(documents[Number(url.slice(1))]), LATENCY_MS);
      }),
    ),
  );

  try {
    await migrate(db);
    const feed = { category: 'cybersecurity', priority: 5, createdAt: new Date() } as const;
    const feeds = documents.map((_, index) => ({
      ...feed,
      name: `Outlet ${index}`,
      url: `${hosts[index % HOSTS]?.url}/${index}`,
    }));
    await db.insertInto('feeds').values(feeds).execute();

    console.log(
      `${FEEDS} feeds on ${HOSTS} hosts, each answering after ${LATENCY_MS} ms (goal: all in one run)`,
    );
    for (const label of ['first run', 'second run', 'third run']) {
      const since = app.services.now();
      asked = 0;
      const time = await millisecondsOf(() => runScheduledWork(app.services, Date.now() + RUN_MS));

      const fetched = await db
        .selectFrom('feeds')
        .select('id')
        .where('lastFetched', '>=', since)
        .execute();
      const waiting = await db
        .selectFrom('feedItems')
        .select('id')
        .where('digested', '=', false)
        .execute();
      console.log(
        `  ${label}: ${fetched.length} of ${asked} asked were stored, in ${(time / 1000).toFixed(1)} s; ${waiting.length} reports wait for grouping`,
      );
      app.host.clockOffset += DAY / 48;
    }
  } finally {
    await Promise.all([...hosts.map((host) => host.stop()), app.stop(), db.destroy()]);
    await postgres.stop();
  }
}
