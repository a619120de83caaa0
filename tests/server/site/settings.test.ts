import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { DEFAULT_SITE } from '../../../src/document/site.ts';
import { restoreBackup } from '../../../src/server/transfer/backup/restore-backup.ts';
import { writeBackup } from '../../../src/server/transfer/backup/write-backup.ts';
import { takeSnapshot } from '../../../src/server/workflows/snapshot.ts';
import { useFolder } from '../../support/backups.ts';
import { emptyAllTables } from '../../support/database.ts';
import { createIssue, publishIssue } from '../../support/issues.ts';
import { useServer } from '../../support/server.ts';

const server = useServer({ NEWSLETTER_NAME: 'From the environment', SITE_AUTHOR: 'Env Author' });
const { admin, visitor } = server;
const inFolder = useFolder();

const SITE = '/api/admin/site';
const save = (update) => admin.put(SITE, update);
const snapshot = () => takeSnapshot(server.services, '/security-portal-test');

async function uploadLogo() {
  const create = { width: 8, height: 8, channels: 3, background: '#c03' };
  return (await admin.post('/api/admin/media', await sharp({ create }).png().toBuffer())).body.url;
}

test('links that two administrators add at once are both kept, up to the limit', async () => {
  const add = (...labels) =>
    save({
      headerLinks: labels.map((label) => ({ label, url: `/${label}` })),
      basedOn: { headerLinks: [] },
    });

  await Promise.all([add('a', 'b'), add('c')]);
  expect((await add('d', 'e')).body.code).toBe('TOO_MANY_LINKS');
  expect((await admin.get(SITE)).body.headerLinks.map(({ label }) => label).sort()).toEqual([
    'a',
    'b',
    'c',
  ]);
});

describe('a setting', () => {
  test('is what was saved, else its variable, else the default', async () => {
    await save({ name: 'Saved' });
    await save({ accent: '#F60' });
    server.configure({ NEWSLETTER_NAME: 'Renamed', SITE_AUTHOR: 'New Author' });

    expect((await admin.get(SITE)).body).toMatchObject({
      name: 'Saved',
      accent: '#ff6600',
      author: 'New Author',
      tagline: DEFAULT_SITE.tagline,
      defaults: { name: 'Renamed' },
    });
    expect((await save({ name: null })).body).toMatchObject({ name: 'Renamed', accent: '#ff6600' });
  });

  test('is kept when saves of others arrive with it', async () => {
    const updates = [{ name: 'A' }, { tagline: 'B' }, { author: 'C' }, { bannerNote: '' }];
    await Promise.all(updates.map(save));

    expect((await admin.get(SITE)).body).toMatchObject(Object.assign({}, ...updates));
  });

  test.each([
    ['name', ' '],
    ['name', 'x'.repeat(81)],
    ['name', 'Bell\u0007'],
    ['accent', 'red'],
    ['accent', '#000}*{'],
    ['logo', 'https://other.example/logo.png'],
    ['logo', `/media/${'0'.repeat(32)}-8x8.png`],
    ['subscribeUrl', 'javascript:alert(1)'],
    ['contactEmail', 'nobody'],
    ['headerLinks', [{ label: 'Out', url: '//other.example' }]],
    ['footerLinks', [{ label: 'Out', url: 'javascript:alert(1)' }]],
    ['headerLinks', Array(5).fill({ label: 'About', url: '/about' })],
  ])('is refused by name where %s is %j, and nothing is saved', async (name, value) => {
    const { status, body } = await save({ tagline: 'Lost', [name]: value });

    expect([status, body.message]).toEqual([400, expect.stringMatching(`^${name}`)]);
    expect((await admin.get(SITE)).body.tagline).toBe(DEFAULT_SITE.tagline);
    expect(server.host.rebuilds).toBe(0);
  });
});

test('a save is one rebuild and one line in the log, and none where nothing changes', async () => {
  await save({ name: 'The Tripwire', tagline: 'Stay alert.' });
  server.host.deployedVersion = (await snapshot()).contentVersion;
  expect(server.host.purged).toEqual(expect.arrayContaining(['issues', 'news']));

  expect((await save((await admin.get(SITE)).body)).status).toBe(200);

  expect(server.host.rebuilds).toBe(1);
  expect(
    await server.db.selectFrom('securityEvents').select(['event', 'detail']).execute(),
  ).toEqual([{ event: 'settings_changed', detail: 'name, tagline' }]);
});

test('all that names the site follows a save at once, and as text', async () => {
  const earlier = await publishIssue(admin, {
    template: 'stories',
    stories: [{ title: 'A flaw' }],
  });
  const subscribeUrl = 'https://list.example/join';
  const logo = await uploadLogo();
  await save({
    name: 'Trip & <Wire>',
    author: 'Kim',
    subscribeUrl,
    subscribeLabel: 'Join us',
    networkUrl: '',
    logo,
  });

  const email = await admin.get(`/api/admin/newsletters/${earlier.id}/email`);
  const page = await visitor.get(`/newsletter/${earlier.slug}`);
  const texts = [
    email.body.html,
    page.text,
    (await visitor.get('/newsletter/none')).text,
    (await visitor.get('/cve')).text,
    (await visitor.get('/news.xml')).text,
    (await admin.get('/api/admin/rss-feeds/opml')).text,
  ];
  for (const text of texts) {
    expect(text).toContain('Trip &amp; &lt;Wire&gt;');
    expect(text).not.toContain('From the environment');
  }

  expect(email.body.html).toContain(subscribeUrl);
  expect(email.body.html).not.toContain('Follow us');
  expect(page.text).toContain(`<img src="${logo}"`);
  expect(page.text).toMatch(/href="https:\/\/list\.example\/join"[^>]*>Join us</);
  expect((await createIssue(admin)).author).toBe('Kim');
  expect((await snapshot()).site).toMatchObject({ name: 'Trip & <Wire>', logo });
  expect((await admin.get('/api/admin/site-identity')).body.author).toBe('Kim');
});

test('a backup holds the settings, the logo and the pages', async () => {
  const logo = await uploadLogo();
  await save({
    name: 'The Tripwire',
    logo,
    footerLinks: [{ label: 'Mail', url: 'mailto:a@b.example' }],
  });
  await admin.post('/api/admin/pages', { slug: 'about', title: 'About', published: true });
  const { site, pages } = await snapshot();

  await writeBackup(server.services, inFolder('site.jsonl'));
  await emptyAllTables(server.db);
  expect((await snapshot()).pages).toEqual([]);
  await restoreBackup(server.services, inFolder('site.jsonl'));

  expect(await snapshot()).toMatchObject({ site, pages: [{ ...pages[0], slug: 'about' }] });
});

test("an issue's checks warn of the site's placeholders until they are replaced", async () => {
  server.configure({ SUBSCRIBE_URL: '', NETWORK_URL: '' });
  const { id } = await createIssue(admin);
  const checks = async () => (await admin.get(`/api/admin/newsletters/${id}/checks`)).body;

  await save({ footerLinks: [{ label: 'Shop', url: 'http://localhost:3000' }] });
  expect(await checks()).toEqual([
    {
      code: 'PLACEHOLDER_LEFT',
      message: expect.stringMatching(/example\.com\/subscribe.*example\.com\/network.*“Shop”/),
      place: { field: 'settings' },
    },
  ]);

  await save({ subscribeUrl: 'https://myexample.com/join', networkUrl: '', footerLinks: [] });
  expect(await checks()).toEqual([]);
});
