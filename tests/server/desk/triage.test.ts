import { expect, onTestFinished, test } from 'vitest';
import { utcDay } from '../../../src/lib/dates.ts';
import { createIssue, publishIssue } from '../../support/issues.ts';
import { serveOnLoopback } from '../../support/loopback.ts';
import { BREACH, daysAgo, LAW, useNewsroom, VPN } from '../../support/newsroom.ts';
import { linkOf } from '../../support/outlets.ts';

const { server, deliver, groupOf, desk } = useNewsroom();
const { admin } = server;

const titles = async (query?) => (await desk(query)).map(({ title }) => title);
const fromUrl = (url) => admin.post('/api/admin/desk/story-from-url', { url });

test('one row for each story, the most important first, opening to each outlet’s report', async () => {
  await deliver(LAW, ...BREACH, ...VPN);

  const rows = await desk();
  const reports = await admin.get(`/api/admin/desk/groups/${rows[1].groupId}/items`);

  expect(rows).toMatchObject([
    {
      groupId: await groupOf(VPN[0]),
      title: VPN[0].title,
      severity: 'critical',
      reasons: expect.arrayContaining(['reported as exploited']),
      sources: ['Wire', expect.any(String), expect.any(String)],
      cves: ['CVE-2031-10533'],
      priority: 9,
      coveredIn: [],
    },
    { title: BREACH[0].title, sources: ['Wire', 'Post'], category: 'Data Breach' },
    { title: LAW.title, severity: 'low', category: 'Policy' },
  ]);
  expect(reports.body).toMatchObject(
    BREACH.map((report) => ({ title: report.title, excerpt: report.text, link: linkOf(report) })),
  );
});

test('filters and pages', async () => {
  await deliver(LAW, ...BREACH, ...VPN);

  expect(await titles('?q=CONFIRMS+parcel')).toEqual([BREACH[0].title]);
  expect(await titles('?q=cve-2031-10533')).toEqual([VPN[0].title]);
  expect(await titles('?q=ledger&severity=low')).toEqual([LAW.title]);
  expect(await titles('?q=%25')).toEqual([]);
  expect(await titles('?category=Data+Breach')).toEqual([BREACH[0].title]);

  const page = await admin.get('/api/admin/desk?limit=1&offset=2');
  expect([page.body[0].title, page.headers.get('X-Total-Count')]).toEqual([LAW.title, '3']);
  expect((await admin.get('/api/admin/desk?from=2025-02-02&to=2025-02-01')).status).toBe(400);
});

test('the range starts at the last issue, and has what was fetched since but no back catalogue', async () => {
  server.setTime(daysAgo(5));
  await deliver({ ...LAW, date: daysAgo(5) });
  await publishIssue(admin, { publicationDate: utcDay(daysAgo(3)) });
  server.setTime(new Date());
  await deliver({ ...VPN[0], date: daysAgo(4) }, { ...BREACH[0], date: daysAgo(40) });

  expect(await titles()).toEqual([VPN[0].title]);
  expect(await titles(`?from=${utcDay(daysAgo(5))}`)).toEqual([VPN[0].title, LAW.title]);
  expect(await titles(`?to=${utcDay(daysAgo(40))}`)).toEqual([BREACH[0].title]);
});

test('a dismissed story stays dismissed when more outlets report it, until it is brought back', async () => {
  await deliver(VPN[0], LAW);
  const groupIds = [await groupOf(VPN[0])];

  await admin.put('/api/admin/desk/dismissals', { groupIds, dismissed: true });
  await deliver(VPN[1], VPN[2]);
  expect(await titles()).toEqual([LAW.title]);
  expect(await titles('?view=dismissed')).toEqual([VPN[0].title]);

  await admin.put('/api/admin/desk/dismissals', { groupIds, dismissed: false });
  expect(await titles()).toEqual([VPN[0].title, LAW.title]);
});

test('muted words match whole words of a headline, in any case', async () => {
  await deliver(LAW, BREACH[0], VPN[0]);

  await admin.post('/api/admin/desk/muted-words', { add: ['Door  CODE', 'quill', 'c++ (\\'] });

  expect(await titles()).toEqual([VPN[0].title, LAW.title]);
  expect(await titles('?view=muted')).toEqual([BREACH[0].title]);
  expect((await admin.get('/api/admin/desk/status')).body.mutedWords).toContain('door code');
});

test('the draft is numbered and dated, and has twelve varied stories and no advertisement', async () => {
  const flaws = Array.from({ length: 14 }, (_, index) => ({
    outlet: 'Wire',
    title: `Corvane fixes flaw in model R${index}`,
  }));
  const advertisement = { outlet: 'Wire', title: 'Webinar: how we stop zero-days' };
  await createIssue(admin, { issueNumber: 142 });
  await deliver(...flaws, ...BREACH, LAW, advertisement);

  const { body } = await admin.post('/api/admin/desk/draft');

  expect(body).toMatchObject({
    issueNumber: 143,
    status: 'draft',
    publicationDate: utcDay(new Date()),
  });
  expect(body.stories).toHaveLength(12);
  expect(body.stories[0]).toMatchObject({
    title: BREACH[0].title,
    description: BREACH[0].text,
    excerpt: BREACH[0].text,
    source: 'Wire',
    sourceUrl: linkOf(BREACH[0]),
    publishedDate: expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
    category: 'Data Breach',
    severity: 'medium',
    otherOutlets: [{ name: 'Post', url: linkOf(BREACH[1]) }],
  });
  expect(body.stories.map(({ title }) => title)).toContain(LAW.title);
  expect(body.content).not.toContain('Webinar');
});

test('a story names the CVE that its excerpt leaves out, and is still the source’s words', async () => {
  await deliver(...VPN);
  const story = (await fromUrl(linkOf(VPN[2]))).body;
  const { id } = await createIssue(admin, { template: 'stories', stories: [story] });
  const checks = await admin.get(`/api/admin/newsletters/${id}/checks?links=skip`);

  expect(story.description).toBe(`${VPN[2].text}\n\nRelated: CVE-2031-10533`);
  expect(checks.body.map(({ code }) => code)).toContain('NOT_REWRITTEN');
  expect((await fromUrl(linkOf(VPN[0]))).body.description).toBe(VPN[0].text);
});

test('an empty desk drafts nothing', async () => {
  expect(await admin.post('/api/admin/desk/draft')).toMatchObject({
    status: 409,
    body: { code: 'NO_STORIES' },
  });
});

test('the address of a feed item gives its story without a request', async () => {
  await deliver(...BREACH);

  expect((await fromUrl(`${linkOf(BREACH[1])}?utm_source=mail`)).body).toMatchObject({
    title: BREACH[1].title,
    source: 'Post',
    groupId: await groupOf(BREACH[0]),
    otherOutlets: [{ name: 'Wire' }],
  });
});

test('any other address gives a story from the page’s metadata, or says why not', async () => {
  const pages = {
    '/rich': `<title>Ignored</title><meta property="og:site_name" content="The Gazette">
      <meta property="og:title" content="Corvane flaw exploited &amp; unpatched | The Gazette">
      <meta name="description" content="It runs *any* <script>.">
      <script type="application/ld+json">{"datePublished": "2025-07-20T08:00:00Z"}</script>`,
    '/plain': Buffer.from(
      `<meta charset="latin1"><title>Caf\xe9 notes</title><meta name="date" content="1970-01-01">
       <meta property="og:site_name" content="Caf\xe9 notes">`,
      'latin1',
    ),
  };
  const site = await serveOnLoopback(({ url }, response) =>
    response.writeHead(pages[url] ? 200 : 403, { 'Content-Type': 'text/html' }).end(pages[url]),
  );
  onTestFinished(site.stop);

  const rich = (await fromUrl(`${site.url}/rich?utm_medium=x`)).body;
  expect(rich).toMatchObject({
    title: 'Corvane flaw exploited & unpatched',
    excerpt: 'It runs *any* <script>.',
    description: expect.stringContaining('\\*any\\*'),
    source: 'The Gazette',
    sourceUrl: `${site.url}/rich`,
    publishedDate: '2025-07-20',
    category: 'Vulnerability',
    severity: 'critical',
  });
  expect((await fromUrl(`${site.url}/plain`)).body).toMatchObject({
    title: 'Café notes',
    source: '127.0.0.1',
    publishedDate: '',
  });
  expect(await fromUrl(`${site.url}/walled`)).toMatchObject({
    status: 422,
    body: { message: expect.stringContaining('403') },
  });
  expect((await fromUrl('gazette.example')).status).toBe(400);

  server.configure({ FETCH_ALLOW_HOSTS: '' });
  expect((await fromUrl(`${site.url}/rich`)).body.code).toBe('ADDRESS_REFUSED');
});
