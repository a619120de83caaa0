import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { redirectsFile } from '../../../scripts/netlify/redirects-file.ts';
import { MAX_PAGES } from '../../../src/contract/pages.ts';
import { findPages } from '../../../src/server/analytics/site-pages.ts';
import { findPublishedPage } from '../../../src/server/site/pages.ts';
import { takeSnapshot } from '../../../src/server/workflows/snapshot.ts';
import { useServer } from '../../support/server.ts';

const server = useServer({ ADMIN_PATH: '/Back-Office' });
const { admin } = server;

const PAGES = '/api/admin/pages';
const create = (fields = {}) =>
  admin.post(PAGES, { slug: 'about', title: 'About', markdown: 'Who **we** are.', ...fields });
const countedAbout = async () => (await findPages(server.db, ['/about'])).get('/about');
const snapshot = (adminPath = '/Back-Office') => takeSnapshot(server.services, adminPath);

test('a page is built and counted only while it is published', async () => {
  const created = await create();
  const change = (fields) => admin.put(`${PAGES}/${created.body.id}`, fields);

  await change({ title: 'About us' });
  expect(created.status).toBe(201);
  expect(await snapshot()).toMatchObject({ contentVersion: 0, pages: [] });
  expect(await countedAbout()).toBeUndefined();

  await change({ published: true });
  await change({ published: true });
  expect(await snapshot()).toMatchObject({
    contentVersion: 1,
    pages: [{ slug: 'about', title: 'About us', markdown: 'Who **we** are.' }],
  });
  expect(server.host.rebuilds).toBe(1);
  expect(await countedAbout()).toEqual({ path: '/about' });
  expect((await snapshot('/about')).pages, 'the portal has moved there').toEqual([]);

  await admin.delete(`${PAGES}/${created.body.id}`);
  expect(await snapshot()).toMatchObject({ contentVersion: 2, pages: [] });
  expect((await change({ title: 'Gone' })).status).toBe(404);
});

test('every path of the site, of its functions and of the portal is refused', async () => {
  const built = readdirSync('src/pages').map((name) => name.replace(/\.(astro|ts)$/, ''));
  const served = readdirSync('functions').flatMap((name) =>
    [...readFileSync(`functions/${name}`, 'utf8').matchAll(/'\/([\w.-]+)/g)].map(
      ([, first]) => first,
    ),
  );
  const own = [...built, ...served, ...readdirSync('public'), 'admin', 'back-office'];
  expect(own).toEqual(expect.arrayContaining(['archive', 'media', 'api', 'cve']));

  for (const slug of own.filter((name) => name !== 'terms' && name !== 'privacy')) {
    const { status, body } = await create({ slug });
    expect([status, body.message], slug).toEqual([400, expect.stringMatching(/^slug: /)]);
  }
  for (const slug of ['', 'About', 'a/b', '..', 'a--b', 'über']) {
    expect((await create({ slug })).status, slug).toBe(400);
  }

  const { id } = (await create({ slug: 'terms' })).body;
  expect((await create({ slug: 'privacy' })).status).toBe(201);
  expect((await admin.put(`${PAGES}/${id}`, { slug: 'back-office' })).status).toBe(400);
  expect((await admin.put(`${PAGES}/${id}`, { slug: 'privacy' })).status).toBe(409);
});

test('the addresses at which a page was public lead to it, until another page takes one', async () => {
  const { id } = (await create({ slug: 'never-public' })).body;
  for (const slug of ['about', 'terms', 'team', 'people', 'team']) {
    await admin.put(`${PAGES}/${id}`, { slug, published: true });
  }

  const { site, pages } = await snapshot();
  expect(redirectsFile({ pages, site: { ...site, logo: '/media/logo.png' } })).toBe(
    '/favicon.ico /media/logo.png 302!\n/about /team 301\n/people /team 301\n',
  );
  expect((await findPublishedPage(server.db, 'about')).slug).toBe('team');

  await create({ published: true });
  expect((await findPublishedPage(server.db, 'about')).slug).toBe('about');
});

test('a link to a page is hidden while it is unpublished, and is deleted with it', async () => {
  const { id } = (await create({ published: true })).body;
  const terms = (await create({ slug: 'terms', published: true })).body;
  const links = ['/about', '/team#kim', '/terms', '/archive'].map((url) => ({
    label: 'Link',
    url,
  }));
  await admin.put('/api/admin/site', { headerLinks: links, footerLinks: links });
  const built = async () => (await snapshot()).site.headerLinks;

  await admin.put(`${PAGES}/${id}`, { slug: 'team' });
  await admin.put(`${PAGES}/${id}`, { published: false });
  expect(await built()).toEqual(links.slice(2));
  await admin.put(`${PAGES}/${id}`, { published: true });
  expect(await built()).toEqual(links);

  for (const page of [id, terms.id]) await admin.delete(`${PAGES}/${page}`);
  expect((await admin.get('/api/admin/site')).body).toMatchObject({
    headerLinks: links.slice(2),
    footerLinks: links.slice(2),
  });
});

test('of two pages that want one address, one gets it', async () => {
  const answers = await Promise.all([create(), create({ title: 'About us' })]);

  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
});

test('an untitled draft is made once however often it is sent, and can’t be published', async () => {
  const start = () => admin.post(PAGES, { slug: 'new-1750000000000' });
  const { id } = (await start()).body;

  expect((await start()).body.id).toBe(id);
  const { body } = await admin.put(`${PAGES}/${id}`, { published: true });
  expect(body.message).toBe('title: must not be empty.');
});

test('a stale save overwrites nothing, but a repeated one succeeds', async () => {
  const { id, version } = (await create()).body;
  const write = (markdown) => admin.put(`${PAGES}/${id}`, { markdown, version });

  expect((await write('First')).status).toBe(200);
  expect((await write('First')).status).toBe(200);
  expect((await write('Second')).body.code).toBe('VERSION_CONFLICT');
  expect((await admin.get(`${PAGES}/${id}`)).body).toMatchObject({ markdown: 'First', version: 2 });
});

test('the limits are named', async () => {
  expect((await create({ markdown: 'x'.repeat(100_001) })).body.message).toContain('100000');

  const row = { title: 'A', markdown: '', published: false, inFooter: true, updatedAt: new Date() };
  const rows = Array.from({ length: MAX_PAGES }, (_, index) => ({ ...row, slug: `p${index}` }));
  await server.db.insertInto('pages').values(rows).execute();
  expect((await create()).body.message).toContain(`at most ${MAX_PAGES} pages`);
});
