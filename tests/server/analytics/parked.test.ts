import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/lib/dates.ts';
import { blobQueue } from '../../../src/netlify/blob-store.ts';
import { writeCall } from '../../../src/server/analytics/calls.ts';
import { rollUpAnalytics } from '../../../src/server/analytics/upkeep.ts';
import { BROWSER_USER_AGENT } from '../../support/client.ts';
import { createIssue, publishIssue } from '../../support/issues.ts';
import { memoryQueue } from '../../support/memory-queue.ts';
import { startBlobs } from '../../support/pictures.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const { admin, visitor } = server;
let blobs: Awaited<ReturnType<typeof startBlobs>>;

const track = (route, body) =>
  visitor.post(
    `/api/analytics/${route}`,
    { path: '/', sessionId: 'session_a', ...body },
    { 'User-Agent': BROWSER_USER_AGENT },
  );
const view = (fields = {}) => track('page-view', { userAgent: BROWSER_USER_AGENT, ...fields });
const figures = async () => (await admin.get('/api/admin/dashboard')).body.analytics;
const parked = async () => (await Array.fromAsync(server.services.trackingQueue.pages())).flat();
const rows = (table) => server.db.selectFrom(table).selectAll().execute();
const run = (changes = {}) =>
  rollUpAnalytics(
    { ...server.services, trackingQueue: { ...server.services.trackingQueue, ...changes } },
    Date.now() + MINUTE,
  );
const fail = () => Promise.reject(new Error('Blobs is down.'));

beforeEach(async () => {
  blobs = await startBlobs();
  server.services.trackingQueue = blobQueue(blobs.access);
  server.setTime('2026-03-31T22:00:00Z');
  vi.spyOn(console, 'error').mockImplementation(() => {});
});

afterEach(() => blobs?.stop());

test('a call needs no database, parks nothing that names a reader, and finds its story', async () => {
  const link = 'https://outlet.example/flaw';
  const issue = await publishIssue(admin, { content: `## Flaw\n\nRead [this](${link}).` });
  const draft = await createIssue(admin);
  const path = `/newsletter/${issue.slug}`;
  const longHost = `${'long.'.repeat(49)}example`;

  server.services.db = undefined;
  const answers = [
    await view({ path: `${path}?q=secret`, referrer: `https://${longHost}/secret` }),
    await track('click-event', { path, elementType: 'link', targetUrl: link }),
    await view({ path: `/newsletter/${draft.slug}` }),
    await view({ path: '/preview/secret' }),
  ];
  server.services.db = server.db;

  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  expect(await parked()).toHaveLength(3);
  expect(String(await parked())).not.toMatch(/session_a|secret|outlet|Mozilla|192\.0/);

  expect(await figures()).toMatchObject({
    totalPageViews: 1,
    uniqueVisitors: 1,
    referrers: [{ host: longHost, views: 1 }],
    issues: [{ id: issue.id, views: 1, clicks: 1 }],
  });
  expect(await parked()).toEqual([]);
});

test('each call counts at its own time, however late it is taken in', async () => {
  await view();
  await run();
  for (const minutes of [20, 60, 45]) {
    server.advance(minutes * MINUTE);
    await view();
  }

  server.advance(2 * HOUR);
  await run({ pages: () => ({ [Symbol.asyncIterator]: () => ({ next: fail }) }) });
  await run();

  expect(await figures()).toMatchObject({
    visits: 3,
    uniqueVisitors: 2,
    days: [
      { day: '2026-03-31', views: 3, visitors: 1 },
      { day: '2026-04-01', views: 1, visitors: 1 },
    ],
  });
  expect(await rows('analyticsSalts')).toMatchObject([{ month: '2026-04' }]);
});

test('a call counts once through overlapping runs, and runs that end before removing it', async () => {
  for (const sessionId of ['a', 'b', 'c']) await view({ sessionId });

  await Promise.all([1, 2, 3].map(() => run({ remove: fail })));
  server.advance(3 * DAY);
  await run({ remove: fail });
  const stale = await parked();
  await run();
  await run({ pages: () => memoryQueue(stale).pages() });

  expect([stale.length, (await figures()).totalPageViews]).toEqual([3, 3]);

  server.advance(2 * HOUR);
  await run();
  expect([await parked(), await rows('analyticsReceipts')]).toEqual([[], []]);
});

test('a view counts though its issue has since been moved or withdrawn', async () => {
  const moved = await publishIssue(admin, { title: 'Moved' });
  const withdrawn = await publishIssue(admin, { title: 'Withdrawn' });
  for (const { slug } of [moved, withdrawn]) await view({ path: `/newsletter/${slug}` });

  server.advance(MINUTE);
  await admin.put(`/api/admin/newsletters/${moved.id}`, { ...moved, address: 'elsewhere' });
  await admin.put(`/api/admin/newsletters/${withdrawn.id}/unpublish`);
  server.advance(MINUTE);
  await view({ path: `/newsletter/${withdrawn.slug}` });

  expect((await figures()).topPages).toEqual([
    { path: '/newsletter/elsewhere', views: 1, title: 'Moved' },
    { path: `/newsletter/${withdrawn.slug}`, views: 1, title: 'Withdrawn', isGone: true },
  ]);
});

test('a burst of 5,000 is counted whole, and a line that is no call is dropped', async () => {
  const empty = { kind: 'view', path: '/', referrer: '', anchor: '', link: '' };
  const lines = Array.from({ length: 5000 }, (_, index) =>
    writeCall({ ...empty, at: server.services.now(), reader: `${index % 2000}` }, 'secret'),
  );
  server.services.trackingQueue = memoryQueue([...lines, 'stray']);

  // How many runs it takes depends on the machine. The `cost` benchmark times it.
  for (let runs = 0; runs < 6 && (await parked()).length > 0; runs++) await run();

  expect(await parked()).toEqual([]);
  expect(await figures()).toMatchObject({ totalPageViews: 5000, uniqueVisitors: 2000 });
});
