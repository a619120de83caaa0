import { expect, test } from 'vitest';
import { pruneNews } from '../../../src/server/stories/prune.ts';
import { createIssue, publishIssue } from '../../support/issues.ts';
import { BREACH, daysAgo, LAW, useNewsroom, VPN } from '../../support/newsroom.ts';
import { linkOf } from '../../support/outlets.ts';

const { server, deliver, items, groupOf, news } = useNewsroom();
const { admin, visitor } = server;

const titles = async (query?) => (await news(query)).map(({ title }) => title);

test('a story is one news item that names its CVEs and the other outlets', async () => {
  const date = new Date('2025-07-20T08:00:00Z');
  await deliver(...VPN.map((report) => ({ ...report, date })));

  const { body, headers } = await visitor.get('/api/news');

  expect(body).toEqual([
    {
      id: expect.any(Number),
      title: VPN[0].title,
      summary: VPN[0].text,
      source: 'Wire',
      sourceUrl: linkOf(VPN[0]),
      severity: 'critical',
      severityReason: 'reported as exploited',
      category: 'Vulnerability',
      createdAt: date.toISOString(),
      cves: [{ id: 'CVE-2031-10533', knownExploited: false }],
      subjects: [],
      otherOutlets: expect.arrayContaining([
        { name: 'Post', url: linkOf(VPN[1]), headline: VPN[1].title },
        { name: 'Ledger', url: linkOf(VPN[2]), headline: VPN[2].title },
      ]),
    },
  ]);
  expect(headers.get('Netlify-Cache-Tag')).toContain('news');
  expect(server.host.purged).toContain('news');
  expect(server.host.rebuilds).toBe(0);
});

test('a story is found by the headline of any of its outlets', async () => {
  await deliver(...BREACH);

  const { body } = await visitor.get('/api/search?q=confirms');

  expect(body).toMatchObject([{ title: BREACH[0].title }]);
  expect(body[0].passage).toContainEqual({ text: 'confirms', match: true });
  expect(body[0].passage.map(({ text }) => text).join('')).toBe(
    `${BREACH[0].text} · ${BREACH[1].title}`,
  );
});

test('items of other feeds wait for Process Items', async () => {
  await deliver(...BREACH, LAW);
  expect(await titles()).toEqual([BREACH[0].title]);

  const { body } = await admin.post('/api/admin/rss-feeds/process');

  expect(body).toEqual({ processed: 2, news: 2, remaining: 0 });
  expect((await titles()).sort()).toEqual([LAW.title, BREACH[0].title]);
  expect((await items()).every(({ processed }) => processed)).toBe(true);
});

test('pages run newest first, 40 by default and at most 100, with the true count', async () => {
  const reports = Array.from({ length: 105 }, (_, index) => ({
    outlet: 'Wire',
    title: `Bulletin ${index}`,
    date: daysAgo(index),
  }));
  await deliver(...reports);

  const { body, headers } = await visitor.get('/api/news');
  const hundred = await news('?limit=500');

  expect(body.map(({ title }) => title)).toEqual(reports.slice(0, 40).map(({ title }) => title));
  expect(headers.get('X-Total-Count')).toBe('105');
  expect(hundred).toHaveLength(100);
  expect(await titles(`?limit=2&before=${hundred[99].id}`)).toEqual([
    'Bulletin 100',
    'Bulletin 101',
  ]);
  expect((await visitor.get('/api/news?limit=0')).status).toBe(400);
});

test('later fetches keep the editor’s changes, and null gives a field back', async () => {
  await deliver(BREACH[0]);
  const [{ id }] = await news();
  await admin.put(`/api/admin/news/${id}`, { title: 'Door codes stolen', severity: 'high' });

  await deliver(BREACH[1], { ...BREACH[0], text: 'Parcelwick has corrected its count.' });

  const [item] = await news();
  expect(item).toMatchObject({
    title: 'Door codes stolen',
    summary: 'Parcelwick has corrected its count.',
    severity: 'high',
  });
  expect(item).not.toHaveProperty('severityReason');

  await admin.put(`/api/admin/news/${id}`, { severity: null });
  expect(await news()).toMatchObject([{ title: 'Door codes stolen', severity: 'medium' }]);
});

test('a hidden item stays out of the news and the search until it is unhidden', async () => {
  const found = async () => (await visitor.get('/api/search?q=Parcelwick')).text;
  await deliver(BREACH[0]);
  const [{ id }] = await news();

  await admin.put(`/api/admin/news/${id}`, { hidden: true });
  await deliver(BREACH[1]);
  await admin.post('/api/admin/rss-feeds/process');

  expect(await news()).toEqual([]);
  expect(await found()).not.toContain('door codes');
  expect((await admin.get('/api/admin/news')).body).toMatchObject([{ id, hidden: true }]);

  await admin.put(`/api/admin/news/${id}`, { hidden: false });
  expect(await titles()).toEqual([BREACH[0].title]);
  expect(await found()).toContain('door codes');
});

test('a wrong edit is refused', async () => {
  await deliver(BREACH[0]);
  const [{ id }] = await news();

  expect((await admin.put(`/api/admin/news/${id}`, { title: ' ' })).status).toBe(400);
  expect((await admin.put(`/api/admin/news/${id}`, { severity: 'dire' })).status).toBe(400);
  expect((await admin.put('/api/admin/news/999', { hidden: true })).status).toBe(404);
});

test('news outlives its feed, and after the retention time only if an issue cites it', async () => {
  const uncited = { ...LAW, outlet: 'Wire' };
  await deliver(VPN[0], BREACH[0], uncited);
  await createIssue(admin, {
    template: 'stories',
    stories: [{ title: 'Gateways', groupId: await groupOf(VPN[0]) }],
  });
  await publishIssue(admin, { content: `See [the report](${linkOf(BREACH[0])}).` });
  await admin.delete('/api/admin/rss-feeds/1');

  server.setTime(daysAgo(-729));
  await pruneNews(server.services);
  expect(await news()).toHaveLength(3);

  server.setTime(daysAgo(-731));
  await pruneNews(server.services);
  expect((await titles()).sort()).toEqual([BREACH[0].title, VPN[0].title]);
  expect(await server.db.selectFrom('groups').select('id').execute()).toHaveLength(2);
});
