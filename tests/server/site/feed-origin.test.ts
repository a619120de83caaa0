import { expect, test } from 'vitest';
import { issuesAsJsonFeed, issuesAsRss } from '../../../src/document/feeds/issue-feeds.ts';
import { restoreBackup } from '../../../src/server/transfer/backup/restore-backup.ts';
import { takeSnapshot } from '../../../src/server/workflows/snapshot.ts';
import { SECOND_RELEASE } from '../../support/release/fixtures.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

async function feedsAt(SITE_URL: string) {
  server.configure({ SITE_URL });
  const snapshot = await takeSnapshot(server.services, '/portal');
  const feeds = [await issuesAsRss(snapshot)];
  for (const path of ['/news.xml']) feeds.push((await server.visitor.get(path)).text);

  const { items } = issuesAsJsonFeed(snapshot);
  const guids = feeds.map((xml) => xml.match(/(?<=<guid[^>]*>)[^<]+/g));
  return { ids: [items.map(({ id }) => id), ...guids], link: items[0].url };
}

test('items keep their ids when the site moves from its first public address', async () => {
  await restoreBackup(server.services, SECOND_RELEASE.file('backup.jsonl.gz'));
  await feedsAt('http://127.0.0.1:4321');

  const before = await feedsAt('https://old.example');
  const after = await feedsAt('https://new.example');

  for (const ids of before.ids) expect(ids[0]).toMatch('https://old.example/');
  expect(after.ids).toEqual(before.ids);
  expect(after.link).toMatch('https://new.example/newsletter/');
});
