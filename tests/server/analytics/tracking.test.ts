import { beforeEach, describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../src/lib/dates.ts';
import { BATCH_SIZE } from '../../../src/server/analytics/roll-up.ts';
import { rollUpAnalytics } from '../../../src/server/analytics/upkeep.ts';
import { createIssue, publishIssue } from '../../support/issues.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const { admin, visitor } = server;

const BROWSER = 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0';
const CRAWLER = 'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)';

const track = (route, body, headers = {}) =>
  visitor.post(`/api/analytics/${route}`, body, { 'User-Agent': BROWSER, ...headers });
const view = (fields = {}, headers = {}) =>
  track(
    'page-view',
    { path: '/', userAgent: BROWSER, referrer: null, sessionId: 'session_a', ...fields },
    headers,
  );
const click = (fields = {}, headers = {}) =>
  track(
    'click-event',
    { elementType: 'link', targetUrl: 'https://a.example/', sessionId: 'session_a', ...fields },
    headers,
  );
const figures = async (range = 'all') =>
  (await admin.get(`/api/admin/dashboard?range=${range}`)).body.analytics;
const waiting = () => server.db.selectFrom('analyticsEvents').selectAll().orderBy('id').execute();

beforeEach(() => server.setTime('2026-03-10T12:00:00Z'));

describe('the dashboard', () => {
  test('has the specified fields before anything happened', async () => {
    await createIssue(admin);
    await publishIssue(admin);

    const { body } = await admin.get('/api/admin/dashboard');

    expect(body).toMatchObject({
      stats: { totalUsers: 1, totalNewsletters: 2, publishedNewsletters: 1 },
      analytics: {
        totalPageViews: 0,
        uniqueVisitors: 0,
        clickThroughs: 0,
        bounceRate: 0,
        topPages: [],
      },
      users: [{ id: 1, name: 'The Editor', email: 'editor@watch.example', role: 'admin' }],
      securityLogs: [{ event: 'newsletter_published', ipAddress: '192.0.2.1', severity: 'info' }],
      timestamp: expect.stringMatching(/^2026-03-10T12:/),
    });
  });

  test('counts a bounce only for one view and no link click', async () => {
    for (const sessionId of ['left', 'pressed', 'clicked', 'browsed']) await view({ sessionId });
    expect((await figures()).bounceRate).toBe(1);

    await click({ sessionId: 'pressed', elementType: 'button', targetUrl: null });
    await click({ sessionId: 'clicked' });
    await view({ sessionId: 'browsed', path: '/archive' });

    expect(await figures()).toMatchObject({
      totalPageViews: 5,
      uniqueVisitors: 4,
      clickThroughs: 1,
      bounceRate: 0.5,
      topPages: [
        { path: '/', views: 4 },
        { path: '/archive', views: 1 },
      ],
    });
  });

  test('ends a visit after 30 idle minutes, and counts a visitor again in a new month', async () => {
    for (const wait of [0, 29 * MINUTE, 31 * MINUTE, 2 * DAY, 25 * DAY]) {
      server.advance(wait);
      await view();
    }

    expect(await figures()).toMatchObject({ visits: 4, bounceRate: 0.75, uniqueVisitors: 2 });
    expect(await figures('7')).toMatchObject({ totalPageViews: 1, uniqueVisitors: 1 });
    expect((await figures('7')).days.map((day) => day.views)).toEqual([0, 0, 0, 0, 0, 0, 1]);
  });

  test("tells which stories' links were clicked", async () => {
    const story = (name) => ({
      id: name,
      title: `On ${name}`,
      sourceUrl: `https://${name}.example/`,
    });
    const stories = ['s-vpn', 's-npm', 's-law'].map(story);
    const issue = await publishIssue(admin, { template: 'stories', stories });
    const path = `/newsletter/${issue.slug}`;

    await view({ path });
    await click({ path, elementId: 's-vpn' });
    await click({ path, elementId: 's-vpn', targetUrl: '/cve/CVE-2026-1234' });
    await click({ path, elementId: null, targetUrl: 'https://s-npm.example/' });
    await click({ path, elementId: 's-law', targetUrl: '#s-law' });
    await click({ path, elementId: 's-law', targetUrl: `https://watch.example${path}#s-law` });
    await click({ path, elementId: 'made-up' });

    expect(await figures()).toMatchObject({
      clickThroughs: 6,
      topPages: [{ path, views: 1, title: issue.title }],
      issues: [{ id: issue.id, views: 1, clicks: 3 }],
    });
    const clicks = async () =>
      (await admin.get(`/api/admin/analytics/issues/${issue.id}`)).body.map((row) => [
        row.title,
        row.clicks,
      ]);
    expect(await clicks()).toEqual([
      ['On s-vpn', 2],
      ['On s-npm', 1],
      ['On s-law', 0],
    ]);

    await admin.put(`/api/admin/newsletters/${issue.id}`, { ...issue, stories: stories.slice(1) });
    expect(await clicks()).toEqual([
      ['On s-npm', 1],
      ['On s-law', 0],
      [null, 2],
    ]);
  });

  test('tells the clicks on a brief from those on a sponsor with the same link', async () => {
    const targetUrl = 'https://acme.example/';
    const blocks = [
      { kind: 'sponsor', id: 'ad', name: 'Acme', url: targetUrl },
      { kind: 'brief', id: 'leak', markdown: `Acme [leaks](${targetUrl}).` },
      { kind: 'sponsor', id: 'unloved', name: 'Bolt', markdown: '[Buy](https://bolt.example/)' },
    ];
    const issue = await publishIssue(admin, { blocks });
    for (const elementId of ['ad', 'ad', 'leak']) {
      await click({ path: `/newsletter/${issue.slug}`, elementId, targetUrl });
    }

    expect((await figures()).issues).toMatchObject([{ id: issue.id, clicks: 3 }]);
    expect((await admin.get(`/api/admin/analytics/issues/${issue.id}`)).body).toEqual([
      { anchor: 'ad', title: 'Sponsor: Acme', clicks: 2 },
      { anchor: 'leak', title: 'Acme leaks.', clicks: 1 },
      { anchor: 'unloved', title: 'Sponsor: Bolt', clicks: 0 },
    ]);
  });

  test('has one row for a site and its app, also from rows stored under their own names', async () => {
    const stored = { kind: 'referrer', day: '2026-03-09', key: 'com.linkedin.android', count: 2 };
    await server.db.insertInto('analyticsCounts').values(stored).execute();
    await view({ referrer: 'android-app://com.linkedin.android/' });
    await view({ referrer: 'https://www.linkedin.com/feed' });

    expect((await figures()).referrers).toEqual([{ host: 'linkedin.com', views: 4 }]);
  });

  test('marks the page of a deleted issue as gone', async () => {
    const { id, slug } = await publishIssue(admin);
    await view({ path: `/newsletter/${slug}` });
    await admin.delete(`/api/admin/newsletters/${id}`);

    expect((await figures()).topPages).toMatchObject([{ views: 1, isGone: true }]);
  });

  test('follows a page and an issue to their new addresses', async () => {
    const page = { slug: 'about', title: 'About', published: true };
    const { id } = (await admin.post('/api/admin/pages', page)).body;
    const issue = await publishIssue(admin);
    for (const path of ['/about', `/newsletter/${issue.slug}`]) await view({ path });

    await admin.put(`/api/admin/pages/${id}`, { slug: 'team' });
    await admin.put(`/api/admin/newsletters/${issue.id}`, { address: 'moved' });
    await view({ path: '/team' });

    expect(await figures()).toMatchObject({ issues: [{ views: 1 }] });
    expect((await figures()).topPages).toEqual([
      { path: '/team', views: 2 },
      { path: '/newsletter/moved', views: 1, title: issue.title },
    ]);
  });

  test('refuses an unknown range or issue', async () => {
    const refused = await admin.get('/api/admin/dashboard?range=365');

    expect([refused.status, refused.body.message]).toEqual([
      400,
      'range: must be one of 7, 30, 90, all.',
    ]);
    expect((await admin.get('/api/admin/analytics/issues/9')).status).toBe(404);
  });
});

describe('tracking', () => {
  test('stores a hash, a path and a host, and nothing else of the reader', async () => {
    await view({ path: '/search/?q=acme#top', referrer: 'https://www.Forum.example/t/1?user=ann' });

    expect(await waiting()).toEqual([
      {
        id: 1,
        at: expect.any(Date),
        visitor: expect.stringMatching(/^[\w-]{22}$/),
        kind: 'view',
        page: '/search',
        referrer: 'forum.example',
        story: null,
        subscribe: null,
      },
    ]);
  });

  test("forgets a month's salt and visitors, and keeps its figures", async () => {
    await view();
    server.setTime('2026-04-01T02:00:00Z');
    await rollUpAnalytics(server.services, Date.now());

    expect(await server.db.selectFrom('analyticsSalts').selectAll().execute()).toEqual([]);
    expect(await server.db.selectFrom('analyticsVisitors').selectAll().execute()).toEqual([]);
    expect(await figures('30')).toMatchObject({ uniqueVisitors: 1, bounceRate: 1 });
  });

  test('takes no referrer from the site itself or from nonsense', async () => {
    const own = ['https://watch.example/security-portal-test', `${server.url}/news`];
    for (const referrer of [...own, '', 'not an address', 'javascript:alert(1)', 'x://<b>']) {
      await view({ referrer });
    }

    expect(await figures()).toMatchObject({ totalPageViews: 6, referrers: [] });
  });

  test('ignores paths that the site does not have, and answers the same', async () => {
    const draft = await createIssue(admin);
    await publishIssue(admin, { title: 'Patch', content: 'Patch CVE-2026-1111 today.' });
    const missing = [
      '/wp-login.php',
      '/security-portal-test',
      `/newsletter/${draft.slug}`,
      '/cve/CVE-2026-2222',
      '//'.repeat(9),
    ];

    const counted = await view({ path: '/cve/cve-2026-1111' });
    for (const path of missing) {
      expect((await view({ path })).text).toBe(counted.text);
      expect((await click({ path })).text).toBe(counted.text);
    }

    expect(await waiting()).toMatchObject([{ page: '/cve/CVE-2026-1111' }]);
  });

  test('leaves the database alone for bots, DNT, GPC and with tracking off', async () => {
    const path = '/newsletter/needs-a-look-up';
    let queries = 0;
    server.services.db = server.db.withPlugin({
      transformQuery: ({ node }) => {
        queries++;
        return node;
      },
      transformResult: async ({ result }) => result,
    });

    const answers = [await view({ path, userAgent: CRAWLER })];
    for (const headers of [{ DNT: '1' }, { 'Sec-GPC': '1' }, { 'User-Agent': CRAWLER }]) {
      answers.push(await view({ path }, headers), await click({ path }, headers));
    }
    server.configure({ TRACKING: 'off' });
    answers.push(await view({ path }), await click({ path }));

    expect(new Set(answers.map((answer) => answer.status))).toEqual(new Set([200]));
    expect(queries).toBe(0);

    server.configure({});
    await view({ path });
    expect(queries).toBe(1);
  });

  test('names what is wrong with bad input, and stores nothing', async () => {
    const cases = [
      [view({ path: 7 }), 400, 'path'],
      [view({ path: 'https://other.example/' }), 400, 'path'],
      [view({ sessionId: '' }), 400, 'sessionId'],
      [view({ referrer: 'a\0b' }), 400, 'NUL'],
      [view({ referrer: 'x'.repeat(4096) }), 413, '4 KB'],
      [click({ elementType: 'image' }), 400, 'elementType'],
      [track('click-event', '{"elementType":'), 400, 'JSON'],
    ];

    for (const [sent, status, cause] of cases) {
      expect(await sent).toMatchObject({
        status,
        body: { message: expect.stringContaining(cause) },
      });
    }
    expect(await waiting()).toEqual([]);
  });

  test('counts events once while they arrive and are rolled up at the same time', async () => {
    const views = Array.from({ length: 12 }, (_, index) => view({ sessionId: `s${index % 4}` }));
    await Promise.all([...views, figures(), figures(), rollUpAnalytics(server.services, 0)]);

    expect(await figures()).toMatchObject({ totalPageViews: 12, uniqueVisitors: 4, visits: 4 });
  });

  test('rolls up by itself when a batch is full', async () => {
    const event = { at: server.services.now(), visitor: 'earlier', kind: 'view', page: '/' };
    await server.db
      .insertInto('analyticsEvents')
      .values(Array(BATCH_SIZE - 1).fill(event))
      .execute();

    await view();

    expect(await waiting()).toEqual([]);
    expect((await figures()).totalPageViews).toBe(BATCH_SIZE);
  });
});
