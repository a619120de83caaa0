import { TOTAL_HEADER } from '../../src/contract/headers.ts';
import { DAY } from '../../src/lib/dates.ts';
import { withOwnServices } from '../../src/local/command-services.ts';
import type { Services } from '../../src/server/platform/services.ts';
import { readSettings } from '../../src/server/platform/settings.ts';
import { fetchNow } from '../../src/server/workflows/ingest.ts';
import { insertAdministrator } from '../../tests/support/administrator.ts';
import { startAppServer } from '../../tests/support/app-server.ts';
import { apiClient } from '../../tests/support/client.ts';
import { serveOnLoopback } from '../../tests/support/loopback.ts';
import { inTemporaryFolder, median, millisecondsOf } from './measure.ts';
import { addSampleIssues } from './sample-archive.ts';
import { sampleFeeds } from './sample-feeds.ts';

const FEEDS = 100;
const ITEMS_PER_FEED = 50;
const ISSUES = 500;
const ROUNDS = 15;

type App = Awaited<ReturnType<typeof startAppServer>>;

/** The desk over HTTP with a week of 5,000 items, against listing items with nothing worked out. */
export function run(): Promise<void> {
  return inTemporaryFolder((folder) =>
    withOwnServices(readSettings({ DATA_DIR: folder }), async ({ db }) => {
      const app = await startAppServer(db);
      try {
        await insertAdministrator(db);
        await addSampleIssues(app.services, ISSUES);
        await addWeek(app.services);
        await measure(app);
      } finally {
        await app.stop();
      }
    }),
  );
}

/** 5,000 reports through the real fetch path, each with a whole text of 60 words a paragraph. */
export async function addWeek(services: Services, paragraphs?: number): Promise<void> {
  const documents = sampleFeeds(FEEDS, ITEMS_PER_FEED, 6 * DAY, paragraphs);
  const publisher = await serveOnLoopback(({ url = '' }, response) =>
    response.end(documents[Number(url.slice(1))]),
  );

  const feeds = documents.map((_, index) => ({
    name: `Outlet ${index}`,
    url: `${publisher.url}/${index}`,
    category: 'cybersecurity' as const,
    priority: 5,
    createdAt: services.now(),
  }));
  await services.db.insertInto('feeds').values(feeds).execute();
  await fetchNow(services, { since: services.now() }, Date.now() + DAY).finally(publisher.stop);
}

async function measure(app: App): Promise<void> {
  const session = await app.newSession();
  const admin = apiClient(
    () => app.url,
    async () => session,
  );

  async function time(name: string, method: string, path: string, body?: object): Promise<void> {
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      times.push(
        await millisecondsOf(async () => {
          const answer = await admin.send(method, `/api/admin/${path}`, body);
          if (answer.status >= 300 || answer.text === '[]') {
            throw new Error(`${path} answered ${answer.status}: ${answer.text}`);
          }
        }),
      );
    }
    console.log(
      `  ${name}: median ${median(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms`,
    );
  }

  const { body: rows, headers } = await admin.get('/api/admin/desk');
  const [word] = rows[0].title.split(' ');
  console.log(
    `Desk: ${FEEDS * ITEMS_PER_FEED} items in ${headers.get(TOTAL_HEADER)} stories, ${ISSUES} issues, embedded database`,
  );

  await time('baseline, 50 plain items', 'GET', 'rss-items?limit=50');
  await time('the tab’s first 50 stories', 'GET', 'desk?limit=50');
  await time('50 stories, filtered by a word', 'GET', `desk?limit=50&q=${word}`);
  await time('baseline, 1,000 plain items', 'GET', 'rss-items?limit=1000');
  await time('1,000 stories', 'GET', 'desk');
  await time('dismissing one', 'PUT', 'desk/dismissals', {
    groupIds: [rows[0].groupId],
    dismissed: true,
  });
  await time('drafting the issue', 'POST', 'desk/draft');
}
