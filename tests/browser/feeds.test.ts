import { readFile } from 'node:fs/promises';
import { beforeEach, expect, test } from 'vitest';
import { article, FEEDS, feedApi, rss, usePublisher } from '../server/feeds/support.ts';
import { useBrowser } from '../support/browser.ts';
import { useSite } from '../support/site.ts';

const site = useSite();
const { openPortal, expectAccessible } = useBrowser(site);
const publisher = usePublisher();
const { add, feeds, fetchNow } = feedApi(site);

beforeEach(() => site.db.deleteFrom('feeds').execute());

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();
const shown = (scope, text) => scope.getByText(text, { exact: true }).first().waitFor();

test('a feed is previewed, added, fetched, processed, edited and deleted', async () => {
  const title = 'Quoting &lt;script&gt;alert(1)&lt;/script&gt;';
  const url = publisher.serve('/rss', rss(article(1, { title, description: 'word '.repeat(80) })));
  const blog = publisher.serve(
    '/',
    `<html><link rel="alternate" type="application/rss+xml" href="/rss">`,
  );
  const page = await openPortal('feeds');
  const dialog = page.getByRole('dialog');
  await shown(page, 'No feeds yet');

  await press(page, 'Add Feed');
  await press(dialog, 'Add Feed');
  await shown(dialog, 'This must be a full http(s) address.');
  await dialog.getByLabel('URL').fill(blog);
  await press(dialog, 'Preview');
  await shown(dialog, 'Wire: 1 item');
  await expectAccessible(page);
  await press(dialog, 'Add Feed');
  await shown(page, 'RSS feed added successfully');
  await shown(page, 'Never fetched');
  expect(await feeds()).toMatchObject([{ name: 'Wire', url, priority: 5, active: true }]);

  await press(page, 'Fetch Now');
  await shown(page, 'RSS feeds fetched successfully');
  await press(page, 'View items of Wire');
  const item = page.getByRole('article');
  await shown(item, 'Quoting <script>alert(1)</script>');
  await shown(item, `${'word '.repeat(40).trim()}…`);
  await shown(item, 'Pending');
  expect(await item.getByRole('link', { name: 'View Source' }).getAttribute('target')).toBe(
    '_blank',
  );

  await press(page, 'Process Items');
  await press(page, 'Publish');
  await shown(page, 'RSS items processed successfully');
  await shown(item, 'Processed');
  await expectAccessible(page);
  await page.getByRole('tab', { name: 'News', exact: true }).click();
  await page.getByRole('button', { name: /^Hide/ }).waitFor();

  await page.getByRole('tab', { name: 'Active Feeds (1)' }).click();
  await press(page, 'Edit Wire');
  await shown(dialog, 'Edit RSS Feed');
  await dialog.getByLabel('Priority').fill('9');
  await dialog.getByRole('switch', { name: 'Active' }).click();
  await press(dialog, 'Update Feed');
  for (const text of ['RSS feed updated successfully', 'P9', 'Inactive']) await shown(page, text);

  await press(page, 'Delete Wire');
  await press(page.getByRole('alertdialog'), 'Delete');
  await shown(page, 'RSS feed deleted successfully');
  expect(await feeds()).toEqual([]);
});

test('Fetch Now shows its progress, and ends with the result and health of every feed', async () => {
  const slow = Promise.withResolvers();
  await add(publisher.serve('/slow', (_, response) => slow.resolve(response)));
  await add(publisher.serve('/old', rss(article(1))));
  await add(publisher.serve('/gone', undefined));
  await add('https://off.example/feed', { active: false });
  const page = await openPortal('feeds', { width: 360 });

  await press(page, 'Fetch Now');
  await shown(page, 'Fetching: 2 of 3 feeds done');
  (await slow.promise).end(rss());
  await shown(page, 'Fetch results');
  await shown(page, '1 of 3 feeds could not be fetched');

  expect(
    await page
      .getByRole('list', { name: 'Result of each feed' })
      .getByRole('listitem')
      .allTextContents(),
  ).toEqual([
    'goneThe server answered 404: there is no feed at this address.Failed',
    'old1 new',
    'slowNothing new',
  ]);
  await shown(page, 'Gone quiet');
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await page.getByLabel('Only failing or quiet (2)').check();
  expect(
    await page.getByRole('list', { name: 'Feeds' }).getByRole('heading').allTextContents(),
  ).toEqual(['gone', 'old']);
});

test('feeds come from the recommendations and from OPML, and go out as OPML', async () => {
  const page = await openPortal('feeds&view=recommended');
  await press(page.getByRole('listitem').filter({ hasText: 'Krebs on Security' }), 'Add');
  await shown(page, 'Added');
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Active Feeds (1)' }).click();
  const download = page.waitForEvent('download');
  await press(page, 'Export OPML');
  const exported = await readFile(await (await download).path(), 'utf8');

  const buffer = Buffer.from(
    exported.replace('</body>', '<outline text="New" xmlUrl="https://new.example/"/></body>'),
  );
  await page
    .getByLabel('OPML file')
    .setInputFiles({ name: 'feeds.opml', mimeType: 'text/x-opml', buffer });
  await shown(page, '1 feed added, 1 skipped.');
  await shown(page, 'It is already in your list.');
  await page.getByRole('dialog').getByText('not to the public news').waitFor();
  await press(page, 'Done');
  await shown(page, 'Active Feeds (2)');
});

test('a form sends only what was changed, so it keeps what was done elsewhere meanwhile', async () => {
  await add(publisher.serve('/feed', rss(article(1, { title: 'Corvane patches a VPN flaw' }))), {
    priority: 9,
  });
  await fetchNow();
  const stored = async () =>
    (await site.admin.get('/api/admin/news')).body.find(({ automatic }) =>
      automatic.title.startsWith('Corvane'),
    );
  const page = await openPortal('feeds&view=news');
  const edit = () => press(page.getByRole('article').filter({ hasText: 'Corvane' }), 'Edit');

  await edit();
  await site.admin.put(`/api/admin/news/${(await stored()).id}`, { severity: 'critical' });
  await page.getByLabel('Title').fill('Corvane’s VPN is patched');
  await press(page, 'Save');
  await shown(page.getByRole('article'), 'Corvane’s VPN is patched');
  expect((await stored()).edited).toMatchObject({ summary: null, severity: 'critical' });

  await edit();
  await press(page, 'Reset to automatic');
  await press(page, 'Save');
  await shown(page.getByRole('article'), 'Corvane patches a VPN flaw');
  expect(Object.values((await stored()).edited)).toEqual([null, null, null, null]);

  await page.getByRole('tab', { name: 'Active Feeds (1)' }).click();
  await press(page, 'Edit feed');
  await site.admin.put(`${FEEDS}/${(await feeds())[0].id}`, { priority: 3 });
  await page.getByLabel('Name').fill('Wire');
  await press(page, 'Update Feed');
  await shown(page, 'RSS feed updated successfully');
  expect(await feeds()).toMatchObject([{ name: 'Wire', priority: 3 }]);
});

test('older items load in pages', async () => {
  await add(
    publisher.serve('/feed', rss(...Array.from({ length: 53 }, (_, number) => article(number)))),
  );
  await fetchNow();
  const page = await openPortal('feeds&view=items');

  await press(page, 'Load older items');
  await expect.poll(() => page.getByRole('article').count()).toBe(53);
});

test('a failed load offers Retry, and a lost session offers the login', async () => {
  const page = await openPortal('users');
  await shown(page, 'The Editor');
  await page.route(
    `**${FEEDS}`,
    (route) => route.fulfill({ status: 503, json: { message: 'Asleep.' } }),
    { times: 1 },
  );
  await page.getByRole('tab', { name: 'RSS Feeds' }).click();
  await shown(page, 'Error loading RSS feeds: 503: Asleep.');

  await site.db.deleteFrom('sessions').execute();
  await press(page, 'Retry');
  await shown(page, 'Authentication Required');
  await press(page, 'Go to Admin Login');
  await shown(page, 'RESTRICTED ACCESS');
});
