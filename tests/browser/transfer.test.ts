import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it, onTestFinished } from 'vitest';
import { folderStore } from '../../src/server/platform/files/folder-store.ts';
import { backUpDaily } from '../../src/server/transfer/backup/kept-backups.ts';
import { restoreBackup } from '../../src/server/transfer/backup/restore-backup.ts';
import { useFolder } from '../support/backups.ts';
import { useBrowser } from '../support/browser.ts';
import { createIssue } from '../support/issues.ts';
import { serveOnLoopback } from '../support/loopback.ts';
import { pngOf } from '../support/pictures.ts';
import { useSite } from '../support/site.ts';
import { exportOf, SUBSCRIBER, zipOf } from '../support/substack.ts';

const site = useSite();
const { openPortal, expectAccessible } = useBrowser(site);
const inFolder = useFolder();

const FILES = exportOf([
  { postId: '1.lost-keys', title: 'Issue #7: <b>Lost</b> keys' },
  { postId: '2.members', title: 'For members', audience: 'only_paid', date: '2024-04-01' },
  { postId: '3.talk', title: 'A talk', type: 'podcast' },
]);

const asZip = (files: Record<string, string>) => ({
  name: 'export.zip',
  mimeType: 'application/zip',
  buffer: Buffer.from(zipOf(files)),
});

it('imports after a dry run, sends no subscriber, and exports the result', async () => {
  const page = await openPortal('transfer', { width: 360 });
  const sent: string[] = [];
  page.on('request', (request) => sent.push(request.postData() ?? ''));
  const press = (name: string) => page.getByRole('button', { name }).click();

  async function choose(button: string, files: string | ReturnType<typeof asZip>) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(button)]);
    await chooser.setFiles(files);
  }

  await choose('Choose Zip', asZip({ 'posts.csv': 'post_id,title\n' }));
  await page.getByRole('alert').getByText('has no column post_date').waitFor();
  await expectAccessible(page);

  await choose('Choose Zip', asZip(FILES));
  await page.getByText('Would import 1 published issue and 1 draft').waitFor();
  await page.getByText('Its type is podcast').waitFor();
  expect((await site.admin.get('/api/admin/newsletters')).body).toEqual([]);

  await page.route('**/import/substack', (route) => route.abort(), { times: 1 });
  await press('Import 2 Posts');
  await page.getByText('The import stopped').waitFor();
  await press('Retry');
  await page.getByRole('link', { name: 'Issue #7: <b>Lost</b> keys' }).waitFor();
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  for (const [path, text] of Object.entries(FILES)) {
    mkdirSync(dirname(inFolder(path)), { recursive: true });
    writeFileSync(inFolder(path), text);
  }
  await press('Choose Another Export');
  await choose('Choose Folder', inFolder());
  await page.getByText('2 already here').waitFor();
  expect(sent.join()).toContain('Patch the gateway');
  expect(sent.join()).not.toContain(SUBSCRIBER);

  const [download] = await Promise.all([page.waitForEvent('download'), press('Download Zip')]);
  const files = unzipSync(readFileSync(await download.path()));
  expect(Object.keys(files)).toEqual([
    'published/2024-03-18-lost-keys.md',
    'drafts/2024-04-01-members.md',
  ]);
  expect(strFromU8(files['drafts/2024-04-01-members.md'])).toContain('Patch the gateway.');
});

it('copies the pictures of an import, lists the others, and exports the copies', async () => {
  const png = await pngOf();
  const outside = await serveOnLoopback((request, response) =>
    request.url === '/map.png' ? response.end(png) : response.writeHead(403).end(),
  );
  onTestFinished(outside.stop);

  const html = `<p>Maps</p><img alt="Map" src="${outside.url}/map.png"><img src="${outside.url}/shut.png">`;
  const page = await openPortal('transfer', { width: 360 });
  const press = (name: string) => page.getByRole('button', { name }).click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Choose Zip')]);
  await chooser.setFiles(asZip(exportOf([{ postId: '9.maps', html }])));
  await press('Import 1 Post');

  await page.getByText('Copied 1 picture; 1 stays a link.').waitFor();
  await page.getByText('answered with status 403').waitFor();
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  const [download] = await Promise.all([page.waitForEvent('download'), press('Download Zip')]);
  const files = unzipSync(readFileSync(await download.path()));
  const [, path] = /!\[Map\]\(\.\.\/(.+?)\)/.exec(strFromU8(files['published/2024-03-18-maps.md']));
  expect(Buffer.from(files[path])).toEqual(png);
});

it('downloads a backup with its pictures, which a restore takes', async () => {
  const png = await pngOf('#246');
  const { url } = (await site.admin.post('/api/admin/media', png)).body;
  await createIssue(site.admin, { title: 'Downloaded', content: `![Map](${url})` });
  await backUpDaily(site.services);

  const page = await openPortal('transfer', { width: 360 });
  await page.getByRole('button', { name: 'Download the backup of' }).waitFor();
  await expectAccessible(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download a Backup' }).click(),
  ]);

  const files = folderStore(inFolder('elsewhere'));
  const restored = await restoreBackup({ ...site.services, files }, await download.path(), {
    replace: true,
  });
  expect(restored.missingPictures).toEqual([]);
  expect(await files.read(url.replace('/media/', ''))).toEqual(png);
  const titles = await site.services.db.selectFrom('newsletters').select('title').execute();
  expect(titles).toContainEqual({ title: 'Downloaded' });
});
