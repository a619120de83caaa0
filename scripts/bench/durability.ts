import { join } from 'node:path';
import { DAY } from '../../src/lib/dates.ts';
import { openEmbedded } from '../../src/local/database/embedded.ts';
import { migrate } from '../../src/server/platform/db/migrate.ts';
import { importPosts } from '../../src/server/transfer/import-posts.ts';
import { unzipExport } from '../../src/substack/export-files.ts';
import { readExport } from '../../src/substack/read-export.ts';
import { runImport } from '../../src/substack/run-import.ts';
import { insertAdministrator } from '../../tests/support/administrator.ts';
import { startAppServer } from '../../tests/support/app-server.ts';
import { apiClient } from '../../tests/support/client.ts';
import { serveOnLoopback } from '../../tests/support/loopback.ts';
import { exportOf, zipOf } from '../../tests/support/substack.ts';
import { madeUpPost } from './import.ts';
import { inTemporaryFolder, median, millisecondsOf } from './measure.ts';
import { sampleFeeds } from './sample-feeds.ts';

const ROUNDS = 7;
const SAVES = 20;
const POSTS = 20;
const FEEDS = 10;

type Site = Awaited<ReturnType<typeof openSite>>;

/** What syncing each commit costs. Two sites take turns, so that both meet the same load. */
export async function run(): Promise<void> {
  const documents = sampleFeeds(FEEDS * ROUNDS, 16, 7 * DAY);
  const outlets = await serveOnLoopback(({ url = '' }, response) =>
    response.end(documents[Number(url.slice(1))]),
  );

  const tasks: Record<string, (site: Site, round: number) => Promise<unknown>> = {
    [`import of ${POSTS} posts`]({ services }, round) {
      const posts = Array.from({ length: POSTS }, (_, at) => madeUpPost(round * POSTS + at + 1));
      return runImport(readExport(unzipExport(zipOf(exportOf(posts)))), {
        dryRun: false,
        send: (batch) => importPosts(services, batch),
        onProgress() {},
      });
    },

    async [`${SAVES} saves`]({ call }) {
      const content = 'A sentence about the week. '.repeat(500);
      const { id } = await call('POST', 'newsletters', { title: 'A', summary: 'B', content });
      for (let version = 1; version < SAVES; version++) {
        const update = { content: content + version, version, autosave: true };
        await call('PUT', `newsletters/${id}`, update);
      }
    },

    async [`fetch of ${FEEDS} new feeds`]({ call }, round) {
      for (let at = round * FEEDS; at < (round + 1) * FEEDS; at++) {
        const feed = { name: `Outlet ${at}`, category: 'cybersecurity', priority: 9 };
        const { id } = await call('POST', 'rss-feeds', { ...feed, url: `${outlets.url}/${at}` });
        await call('POST', 'rss-feeds/fetch', { feedId: id });
      }
    },
  };

  await inTemporaryFolder(async (folder) => {
    const synced = await openSite({ folder: join(folder, 'a'), receipt: join(folder, 'receipt') });
    const unsynced = await openSite({ folder: join(folder, 'b'), isThrowaway: true });
    console.log(`Syncing each commit, the median of ${ROUNDS} rounds (goal: at most 1.5 times)`);

    for (const [name, task] of Object.entries(tasks)) {
      const [withSync, without]: [number[], number[]] = [[], []];
      for (let round = 0; round < ROUNDS; round++) {
        without.push(await millisecondsOf(() => task(unsynced, round)));
        withSync.push(await millisecondsOf(() => task(synced, round)));
      }
      const [after, before] = [median(withSync), median(without)];
      console.log(
        `  ${name}: ${after.toFixed(0)} ms, ${(after / before).toFixed(2)} times the ${before.toFixed(0)} ms without`,
      );
    }
    await Promise.all([synced.stop(), unsynced.stop(), outlets.stop()]);
  });
}

async function openSite(options: Parameters<typeof openEmbedded>[0]) {
  const db = await openEmbedded(options);
  await migrate(db);
  await insertAdministrator(db);
  const app = await startAppServer(db);
  const session = await app.newSession();
  const admin = apiClient(() => app.url);

  async function call(method: string, path: string, body: unknown): Promise<{ id: number }> {
    const answer = await admin.send(method, `/api/admin/${path}`, body, session);
    if (answer.status >= 400) throw new Error(answer.text);
    return answer.body;
  }
  return { services: app.services, call, stop: () => app.stop().then(() => db.destroy()) };
}
