import { describe, expect, it } from 'vitest';
import { reindexAll, reindexOutdated } from '../../../src/server/workflows/reindex.ts';
import { createIssue, publishIssue } from '../../support/issues.ts';
import { insertNews } from '../../support/news-rows.ts';
import { kevCatalogue, useNewsroom } from '../../support/newsroom.ts';

const { server, deliver, news, desk, syncKev } = useNewsroom();
const { admin, visitor } = server;

const SPIDER = {
  outlet: 'Wire',
  title: 'Scattered Spider phones an insurer',
  text: 'The callers then used CVE-2031-10533 against two FortiGates.',
};
const STORY = {
  title: 'The help desk said yes',
  description: 'UNC3944 talked its way in, and <script> stayed out.',
  source: 'Harbour Gazette',
  category: 'Data Breach',
};

const publishStory = (story = STORY) =>
  publishIssue(admin, { template: 'stories', stories: [story] });
const subject = async (slug: string) => (await visitor.get(`/api/subjects/${slug}`)).body;
const titlesOf = async (slug: string) => (await subject(slug)).coverage.map(({ title }) => title);
const search = async (q: string) =>
  (await visitor.get(`/api/search?${new URLSearchParams({ q })}`)).body;
const titlesFound = async (q: string) => (await search(q)).map(({ title }) => title);
const marked = (segments) => segments.filter(({ match }) => match).map(({ text }) => text);

describe('a subject', () => {
  it('gathers what is public, the editor’s writing first, on a page and in a feed', async () => {
    await deliver(SPIDER);
    await syncKev(kevCatalogue({ 'CVE-2031-10533': '2031-01-02' }));
    await createIssue(admin, { content: 'A draft on Scattered Spider.' });
    expect((await visitor.get('/subject/scattered-spider')).text).toContain('content="noindex"');
    expect((await visitor.get('/api/subjects')).body).toEqual([]);

    const issue = await publishStory();
    const spider = await subject('scattered-spider');
    expect(spider).toMatchObject({ name: 'Scattered Spider', kind: 'actor' });
    expect(spider.aliases).toContain('Octo Tempest');
    expect(spider.exploited.map(({ id }) => id)).toEqual(['CVE-2031-10533']);
    expect(spider.coverage.map(({ title }) => title)).toEqual([STORY.title, SPIDER.title]);
    expect(spider.coverage[0].url).toContain(`/newsletter/${issue.slug}#`);

    const { text: page } = await visitor.get('/subject/scattered-spider');
    expect(page).toMatch(/Octo Tempest.{0,100}MISP, MITRE ATT&amp;CK/);
    expect(page).toContain('&lt;script&gt; stayed out');
    expect(page).not.toContain('noindex');
    expect((await visitor.get('/subject')).text).toContain('href="/subject/scattered-spider"');
    expect(
      (await visitor.get('/subject/scattered-spider/feed.xml')).text.match(/<item>/g),
    ).toHaveLength(2);

    const [item] = await news('?subject=fortinet');
    expect(item.subjects.map(({ slug }) => slug)).toEqual([
      'scattered-spider',
      'fortigate',
      'fortinet',
    ]);
    expect((await subject('fortigate')).vendor.slug).toBe('fortinet');
    expect(await news('?subject=cisco')).toEqual([]);

    await admin.put(`/api/admin/news/${item.id}`, { hidden: true });
    await admin.delete(`/api/admin/newsletters/${issue.id}`);
    expect(await titlesOf('scattered-spider')).toEqual([]);
    expect(await search('Octo Tempest')).toEqual([]);
  });

  it('takes nothing from a sponsor, an unpublished issue or hidden news', async () => {
    await deliver(SPIDER);
    await syncKev(kevCatalogue({ 'CVE-2031-10533': '2031-01-02' }));
    const issue = await publishStory({ ...STORY, description: `${SPIDER.text} UNC3944 did.` });
    const { id: newsId } = (await news())[0];
    expect((await subject('scattered-spider')).exploited).toHaveLength(1);

    await admin.put(`/api/admin/news/${newsId}`, { hidden: true });
    await admin.put(`/api/admin/newsletters/${issue.id}/unpublish`);
    const sponsor = { kind: 'sponsor', id: 'ad', name: 'Fortinet', markdown: 'We stop UNC3944.' };
    await publishIssue(admin, { blocks: [sponsor] });

    expect(await subject('scattered-spider')).toMatchObject({ coverage: [], exploited: [] });
    expect((await visitor.get('/api/subjects')).body).toEqual([]);
    expect(await search('Octo Tempest')).toEqual([]);
  });

  it('has a feed under any name, whose items keep their ids and lie in the past', async () => {
    server.setTime('2025-07-07T06:00:00Z');
    const issue = await publishIssue(admin, {
      template: 'stories',
      stories: [STORY],
      publicationDate: '2025-07-07',
    });
    const read = async () => {
      const { text } = await visitor.get('/subject/octo-tempest/feed.xml');
      return (
        /<item>.*<guid isPermaLink="false">(.+?)<.*/s.exec(text)[1] + /<pubDate>.+?</.exec(text)
      );
    };
    const before = await read();
    expect(before).toContain('07 Jul 2025 06:00');

    await admin.put(`/api/admin/newsletters/${issue.id}`, { address: 'moved' });
    expect((await subject('scattered-spider')).coverage[0].url).toContain('/moved#');
    expect(await read()).toBe(before);
  });

  it('is not tied to a CVE that only shares an issue’s summary', async () => {
    await syncKev(kevCatalogue({ 'CVE-2031-10533': '2031-01-02' }));
    const summary = 'Scattered Spider is back, and CVE-2031-10533 needs a patch.';
    await publishIssue(admin, { template: 'stories', stories: [STORY], summary });

    expect((await subject('scattered-spider')).exploited).toEqual([]);
  });

  it('is tied to a CVE of its own line in a section, and not to that of the next', async () => {
    await syncKev(kevCatalogue({ 'CVE-2031-10533': '2031-01-02', 'CVE-2031-20001': '2031-01-02' }));
    await publishIssue(admin, {
      content: '## Quick hits\n\n- Scattered Spider uses CVE-2031-20001.\n- Patch CVE-2031-10533.',
    });

    expect((await subject('scattered-spider')).exploited).toMatchObject([{ id: 'CVE-2031-20001' }]);
  });

  it('has the flaws that CISA files under several products, or under what it is built on', async () => {
    const catalogue = kevCatalogue({
      'CVE-2031-10533': '2031-01-02',
      'CVE-2031-20001': '2031-01-02',
    });
    const [several, system] = catalogue.vulnerabilities;
    const shortDescription = 'Apple macOS and Safari run code from Android.';
    Object.assign(several, {
      vendorProject: 'Apple',
      product: 'Multiple Products',
      shortDescription,
    });
    Object.assign(system, { vendorProject: 'Fortinet', product: 'FortiOS' });
    await syncKev(catalogue);

    expect((await subject('macos')).exploited).toMatchObject([{ id: several.cveID }]);
    expect((await subject('fortigate')).exploited).toMatchObject([{ id: system.cveID }]);
    const { subjects } = (await visitor.get(`/api/cves/${several.cveID}`)).body;
    expect(subjects.map(({ slug }) => slug).sort()).toEqual(['apple', 'macos', 'safari']);

    await publishIssue(admin, { content: `Patch ${several.cveID} and ${system.cveID}.` });
    const rows = (await visitor.get('/cve')).text.match(/data-subjects="[^"]*/g);
    expect(rows).toEqual([
      expect.stringContaining('|macOS'),
      expect.stringContaining('|FortiGate'),
    ]);
  });

  it('is linked from a story and from a topic that names it', async () => {
    const topics = ['Octo Tempest', 'Help Desks'];
    const { slug } = await publishIssue(admin, { template: 'stories', stories: [STORY], topics });
    const { text } = await visitor.get(`/newsletter/${slug}`);

    expect(text).toMatch(/href="\/subject\/scattered-spider"[^>]*>Scattered Spider</);
    expect(text).toMatch(/href="\/subject\/scattered-spider"[^>]*>Octo Tempest</);
    expect(text).toMatch(/href="\/search\?q=Help\+Desks"[^>]*>Help Desks</);
  });

  it('is found by any name, from two characters on', async () => {
    const first = async (q: string) => (await visitor.get(`/api/subjects?q=${q}`)).body[0];

    expect(await first('octo tempest')).toMatchObject({
      slug: 'scattered-spider',
      alias: 'Octo Tempest',
    });
    expect(await first('f5')).toEqual({ slug: 'f5', name: 'F5', kind: 'vendor' });
    expect((await first('Midnight Blizzard')).slug).toBe('apt29');
    expect(await first('zzzzqq')).toBeUndefined();
    for (const [typed, slug] of Object.entries({
      'Google Chrome': 'chrome',
      'vmware vcen': 'vcenter',
      'VMware vCenter Server': 'vcenter',
    })) {
      expect((await first(typed)).slug).toBe(slug);
    }
    await insertNews(server.db, [{ title: 'F5 warns of a flaw' }]);
    expect(await titlesFound('f5')).toEqual(['F5 warns of a flaw']);
    expect((await visitor.get('/api/search?q=ab')).status).toBe(400);

    const twin = await visitor.get('/subject/sandworm-team');
    expect([twin.status, twin.headers.get('Location')]).toEqual([301, '/subject/sandworm']);

    expect((await visitor.get('/subject/octo-tempest')).headers.get('Location')).toBe(
      '/subject/scattered-spider',
    );
    for (const path of [
      '/subject/nobody-at-all',
      '/subject/x/feed.xml',
      '/api/subjects/constructor',
    ]) {
      expect((await visitor.get(path)).status).toBe(404);
    }
  });

  it('is learnt from KEV, and then found in the news that was there before', async () => {
    await deliver({ outlet: 'Wire', title: 'Inkmarsh printers read out their files' });
    await syncKev(kevCatalogue({ 'CVE-2031-10001': '2031-01-02' }));

    expect(await subject('inkmarsh')).toMatchObject({
      names: [{ name: 'Inkmarsh', sources: ['kev'] }],
      exploited: [{ id: 'CVE-2031-10001' }],
      coverage: [{ title: 'Inkmarsh printers read out their files' }],
    });
    expect((await subject('inkmarsh-print-server')).exploited).toHaveLength(1);
  });

  it('is recognised by the scheduled work in what an earlier release stored', async () => {
    await deliver(SPIDER);
    await publishStory();
    const { db } = server;
    for (const table of ['newsSubjects', 'passageSubjects']) await db.deleteFrom(table).execute();
    await db.updateTable('groups').set({ rules: 'rating 1, mentions 1, search 1' }).execute();
    await db.updateTable('newsletters').set({ rules: 'mentions 1, search 1' }).execute();
    const version = async () =>
      (await db.selectFrom('siteState').selectAll().executeTakeFirst()).contentVersion;
    const before = await version();

    await reindexOutdated(server.services, Date.now() + 60_000);
    expect(await titlesOf('scattered-spider')).toEqual([STORY.title, SPIDER.title]);
    expect(await version()).toBe(before + 1);

    await reindexAll(server.services);
    expect(await version()).toBe(before + 1);
  });
});

describe('the editor', () => {
  it('adds, renames and merges subjects, and a later sync leaves that alone', async () => {
    await deliver({ outlet: 'Wire', title: 'Tin Orchard hits Inkmarsh' });
    await publishStory({ ...STORY, description: 'Some call them Rustpear.' });
    await syncKev(kevCatalogue({ 'CVE-2031-10001': '2031-01-02' }));

    const added = await admin.post('/api/admin/subjects', { name: 'Tin Orchard', kind: 'actor' });
    expect(added).toMatchObject({ status: 201, body: { slug: 'tin-orchard', isApplied: true } });
    await admin.post('/api/admin/subjects', { name: 'Rustpear', kind: 'actor' });
    await admin.post('/api/admin/subjects/rustpear/merge', { into: 'tin-orchard' });
    await admin.put('/api/admin/subjects/inkmarsh', { name: 'Inkmarsh Holdings' });
    await syncKev(kevCatalogue({ 'CVE-2031-10001': '2031-01-02' }));

    const both = [STORY.title, 'Tin Orchard hits Inkmarsh'];
    expect(await titlesOf('tin-orchard')).toEqual(both);
    expect(await titlesFound('rustpear')).toEqual(both);
    expect((await visitor.get('/subject/rustpear')).status).toBe(301);
    expect(await subject('inkmarsh')).toMatchObject({
      name: 'Inkmarsh Holdings',
      aliases: ['Inkmarsh'],
      exploited: [{ id: 'CVE-2031-10001' }],
    });
  });

  it('undoes a merge, and hides a subject until it is shown again', async () => {
    await deliver(SPIDER);
    const path = '/api/admin/subjects/scattered-spider';
    const before = await subject('apt29');
    await admin.post(`${path}/merge`, { into: 'apt29' });
    expect(await titlesOf('apt29')).toEqual([SPIDER.title]);
    expect((await admin.get('/api/admin/subjects/apt29')).body.merged).toMatchObject([
      { slug: 'scattered-spider' },
    ]);

    await admin.delete(`${path}/merge`);
    expect(await subject('apt29')).toEqual(before);
    expect(await titlesOf('scattered-spider')).toEqual([SPIDER.title]);
    expect((await admin.delete('/api/admin/subjects/sandworm-team/merge')).status).toBe(400);

    await admin.put(path, { hidden: true });
    expect((await visitor.get('/subject/scattered-spider')).status).toBe(404);
    expect((await visitor.get('/api/subjects?q=octo tempest')).body).toEqual([]);
    expect((await news())[0].subjects.map(({ slug }) => slug)).toEqual(['fortigate', 'fortinet']);
    expect((await admin.get('/api/admin/hidden-subjects')).body).toHaveLength(1);

    await admin.put(path, { hidden: false });
    expect(await titlesOf('scattered-spider')).toEqual([SPIDER.title]);
  });

  it('gives a name in Chinese an address of its own', async () => {
    const { body } = await admin.post('/api/admin/subjects', { name: '海莲花', kind: 'actor' });

    expect(body.slug).toBe('海莲花');
    expect((await visitor.get(`/subject/${encodeURIComponent(body.slug)}`)).text).toContain(
      '>海莲花</h1>',
    );
  });

  it('removes a wrong mention for good, and can put it back', async () => {
    await deliver(SPIDER);
    const issue = await publishStory();
    const path = '/api/admin/subjects/scattered-spider';
    const { coverage } = (await admin.get(path)).body;

    for (const { place } of coverage) await admin.put(`${path}/mentions`, { place, wrong: true });
    await admin.put(`/api/admin/newsletters/${issue.id}`, { summary: 'Edited since.' });
    await reindexAll(server.services);
    expect(await titlesOf('scattered-spider')).toEqual([]);
    expect(await search('Octo Tempest')).toEqual([]);
    expect(await titlesOf('fortinet')).toEqual([SPIDER.title]);

    const { wrongMentions } = (await admin.get(path)).body;
    for (const { place } of wrongMentions)
      await admin.put(`${path}/mentions`, { place, wrong: false });
    expect(await titlesOf('scattered-spider')).toEqual([STORY.title, SPIDER.title]);
  });

  it('is told what is wrong with a change', async () => {
    const refusals = [
      [await admin.get('/api/admin/subjects/%00'), 400, 'NUL'],
      [await admin.put('/api/admin/subjects/nobody-at-all', {}), 404, 'Subject'],
      [await visitor.get('/api/news?subject=%00'), 400, 'NUL'],
      [
        await admin.post('/api/admin/subjects', { name: 'fortinet', kind: 'vendor' }),
        409,
        'already',
      ],
      [
        await admin.post('/api/admin/subjects', { name: 'APT44', kind: 'actor' }),
        409,
        'alias of “Sandworm”',
      ],
      [await admin.post('/api/admin/subjects', { name: '??', kind: 'vendor' }), 400, 'two letters'],
      [await admin.put('/api/admin/subjects/fortigate', { vendor: 'Nobody' }), 400, 'No vendor'],
      [await admin.post('/api/admin/subjects/cisco/merge', { into: 'cisco' }), 400, 'itself'],
      [
        await admin.put('/api/admin/subjects/cisco/mentions', {
          place: { newsId: 9 },
          wrong: true,
        }),
        404,
        'News item',
      ],
    ];
    for (const [{ status, body }, expected, cause] of refusals) {
      expect([status, body.message]).toEqual([expected, expect.stringContaining(cause)]);
    }
  });
});

it('the Desk remembers an actor under another name, and its filter knows other names', async () => {
  await publishStory();
  await deliver(SPIDER, { outlet: 'Post', title: 'North Korean workers tell us more' });
  const filtered = async (q: string) => (await desk(`?q=${q}`)).map(({ title }) => title);

  expect(await desk('?q=octo tempest')).toMatchObject([
    {
      title: SPIDER.title,
      coveredIn: [],
      earlier: [{ issueNumber: 1, through: 'Scattered Spider' }],
    },
  ]);
  expect(await filtered('fortinet')).toEqual([SPIDER.title]);
  expect(await filtered('dprk')).toEqual(['North Korean workers tell us more']);
  expect(await filtered('usa')).toEqual([]);
});

describe('search', () => {
  it('knows aliases, the products of a vendor and the names of countries, and says why', async () => {
    await deliver(SPIDER);
    await publishStory();
    await insertNews(server.db, [
      { title: 'North Korean workers apply' },
      { title: 'DPRK wallets frozen' },
      { title: 'Tell us how to play it safe' },
    ]);

    const [story, item] = await search('Octo Tempest');
    expect(story.foundThrough).toBe(
      'Octo Tempest and UNC3944 are other names for Scattered Spider.',
    );
    expect(marked(story.passage)).toEqual(['UNC3944']);
    expect(item.foundThrough).toBe('Octo Tempest is another name for Scattered Spider.');
    expect(await titlesFound('octo tempest insurer')).toEqual([SPIDER.title]);

    expect(await search('Fortinet')).toMatchObject([
      { foundThrough: 'Mentions FortiGates, from Fortinet.' },
    ]);
    expect(await titlesFound('DPRK')).toEqual([
      'DPRK wallets frozen',
      'North Korean workers apply',
    ]);
    expect(await titlesFound('north korea')).toHaveLength(2);
    expect(await news('?q=dprk')).toHaveLength(2);
    expect(await news('?q=dprk wall')).toHaveLength(1);
    expect(await search('United States')).toEqual([]);
    expect(await search('PlayCrypt')).toEqual([]);
  });

  it('finds a story by its source and category, and shows that', async () => {
    await publishStory();

    expect(marked((await search('harbour gazette'))[0].passage)).toEqual(['Harbour', 'Gazette']);
    expect(await titlesFound('data breach')).toEqual([STORY.title]);
  });

  it('closes up AT&T and in-memory, and tells Notepad++ from Notepad', async () => {
    await insertNews(server.db, [
      { title: 'AT&T pays for an in-memory leak' },
      { title: 'Kept in secure rooms' },
      { title: 'Notepad++ updater hijacked', date: '2025-01-01' },
      { title: 'Notepad gains tabs', date: '2025-03-01' },
      { title: 'Notepad++ signs its builds', date: '2025-05-01' },
    ]);

    expect(marked((await search('ATT'))[0].highlightedTitle)).toEqual(['AT&T']);
    expect(marked((await search('inmemory'))[0].highlightedTitle)).toEqual(['in-memory']);
    expect(await search('insecure')).toEqual([]);
    expect((await titlesFound('Notepad++')).at(2)).toBe('Notepad gains tabs');
    expect(await titlesFound('notepad')).toEqual([
      'Notepad gains tabs',
      'Notepad++ signs its builds',
      'Notepad++ updater hijacked',
    ]);
    expect(await news('?q=notepad%2B%2B')).toHaveLength(2);
  });
});
