import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/lib/dates.ts';
import { leaseFeed } from '../../../src/server/feeds/leases.ts';
import { pruneReports } from '../../../src/server/feeds/prune.ts';
import { fetchDueFeeds, fetchNow as runFetch } from '../../../src/server/workflows/ingest.ts';
import { useServer } from '../../support/server.ts';
import { article, FEEDS, feedApi, rss, usePublisher } from './support.ts';

const server = useServer();
const publisher = usePublisher();
const { add, fetchNow, feeds, items } = feedApi(server);

const scheduledRun = () => fetchDueFeeds(server.services, Date.now() + 30_000);
const status =
  (code, headers = {}) =>
  (_, response) =>
    response.writeHead(code, headers).end();

/** Serves a feed whose answers wait until the test sends them. */
function serveHeld(path, held = []) {
  return { held, url: publisher.serve(path, (_, response) => held.push(response)) };
}

describe('Fetch Now', () => {
  test('fetches every active feed, reports each, and adds nothing the second time', async () => {
    await add(publisher.serve('/good', rss(article(1), article(2))));
    await add(publisher.serve('/down', status(503)));
    await add(publisher.serve('/junk', 'Database error'));
    await add(publisher.serve('/off', rss(article(3))), { active: false });

    expect(await fetchNow()).toMatchObject({
      fetched: 1,
      failed: 2,
      newItems: 2,
      remaining: 0,
      results: [
        { name: 'good', status: 'fetched', newItems: 2, error: null },
        { name: 'down', status: 'failed', error: expect.stringContaining('503') },
        { name: 'junk', status: 'failed', error: expect.stringContaining('not a feed') },
      ],
    });
    expect(await fetchNow()).toMatchObject({ fetched: 1, failed: 2, newItems: 0, updatedItems: 0 });
    expect(await items()).toHaveLength(2);
  });

  test('one feed can be fetched alone', async () => {
    await add(publisher.serve('/a', rss(article(1))));
    const { id } = await add(publisher.serve('/b', rss(article(2))), { active: false });

    expect((await fetchNow({ feedId: id })).results).toMatchObject([{ name: 'b', newItems: 1 }]);
    expect((await fetchNow({ feedId: 99 })).code).toBe('NOT_FOUND');
  });

  test('an edited item is updated in place and keeps its date', async () => {
    await add(publisher.serve('/feed', rss(article(1))));
    await fetchNow();
    const [{ id, publishedDate }] = await items();

    const edit = {
      title: 'Corrected',
      description: 'Now cve-2025-1234.',
      pubDate: article(7).pubDate,
    };
    publisher.serve('/feed', rss(article(1, edit)));
    expect(await fetchNow()).toMatchObject({ newItems: 0, updatedItems: 1 });
    expect(await items()).toMatchObject([{ id, publishedDate, title: 'Corrected' }]);
    expect(await server.db.selectFrom('feedItems').select('cves').execute()).toEqual([
      { cves: ['CVE-2025-1234'] },
    ]);
  });

  test('a slow feed delays no other, and a host is asked for no more than six at once', async () => {
    const held = [];
    for (let number = 0; number < 11; number++) await add(serveHeld(`/${number}`, held).url);
    const report = fetchNow();

    await expect.poll(() => held.length, { timeout: 10_000 }).toBe(6);
    expect(
      await server.db
        .selectFrom('feeds')
        .select('id')
        .where('leasedUntil', 'is not', null)
        .execute(),
    ).toHaveLength(6);

    for (let number = 1; number < 11; number++) {
      await expect.poll(() => held[number], { timeout: 10_000 }).toBeDefined();
      held[number].end(rss(article(number)));
    }
    const grouped = async () => (await items()).filter(({ groupId }) => groupId);
    await expect.poll(grouped, { timeout: 10_000 }).toHaveLength(10);
    held[0].end(rss());
    expect(await report).toMatchObject({ fetched: 11, remaining: 0 });
  });

  test('a run that is out of time is continued, without asking any feed twice', async () => {
    for (let number = 0; number < 6; number++) await add(serveHeld(`/hangs${number}`).url);
    await add(publisher.serve('/last', rss(article(1))));

    const first = await runFetch(
      server.services,
      { since: server.services.now() },
      Date.now() + 2000,
    );
    expect(first).toMatchObject({ failed: 6, remaining: 1 });
    expect(first.results[0].error).toMatch(/did not answer within/);

    expect(await fetchNow({ since: first.since })).toMatchObject({
      failed: 6,
      fetched: 1,
      newItems: 1,
      remaining: 0,
    });
    expect(publisher.requests).toHaveLength(7);
  });
});

describe('leases', () => {
  test('overlapping runs ask once, and each ends with the result', async () => {
    const { url, held } = serveHeld('/feed');
    await add(url);
    const request = { since: server.services.now().toISOString() };
    const reports = Promise.all([fetchNow(request), fetchNow(request)]);

    await expect.poll(() => held.length, { timeout: 10_000 }).toBe(1);
    await scheduledRun();
    held[0].end(rss(article(1)));

    expect(await reports).toMatchObject([{ fetched: 1 }, { fetched: 1 }]);
    expect([publisher.requests.length, (await items()).length]).toEqual([1, 1]);
  });

  test('the lease of a run that died runs out', async () => {
    await add(publisher.serve('/feed', rss(article(1))));
    await leaseFeed(server.services, 1, (eb) => eb.lit(true));

    await scheduledRun();
    expect(await items()).toHaveLength(0);
    server.advance(MINUTE);
    await scheduledRun();
    expect(await items()).toHaveLength(1);
  });

  test('what comes for a feed that was deleted or readdressed meanwhile is dropped', async () => {
    const held = [];
    const deleted = await add(serveHeld('/deleted', held).url);
    const moved = await add(serveHeld('/moved', held).url);
    const report = fetchNow();
    await expect.poll(() => held.length, { timeout: 10_000 }).toBe(2);

    await server.admin.delete(`${FEEDS}/${deleted.id}`);
    await server.admin.put(`${FEEDS}/${moved.id}`, {
      url: publisher.serve('/new', rss(article(2))),
    });
    for (const response of held) response.end(rss(article(1)));

    expect(await report).toMatchObject({ fetched: 1, failed: 0 });
    expect(await items()).toMatchObject([{ title: 'Headline 2' }]);
  });
});

describe('manners', () => {
  test('requests are conditional, but for one full read a week', async () => {
    const validators = { ETag: 'W/"v1"', 'Last-Modified': 'Sun, 01 Jun 2025 00:00:00 GMT' };
    const url = publisher.serve('/feed', ({ headers }, response) =>
      headers['if-none-match'] === validators.ETag &&
      headers['if-modified-since'] === validators['Last-Modified']
        ? response.writeHead(304).end()
        : response.writeHead(200, validators).end(rss(article(1))),
    );
    await add(url);

    const statuses = [];
    for (const wait of [0, HOUR, HOUR, 7 * DAY]) {
      server.advance(wait);
      statuses.push((await fetchNow()).results[0].status);
    }
    expect(statuses).toEqual(['fetched', 'unchanged', 'unchanged', 'fetched']);
  });

  test('a redirect is remembered only if it is permanent and leads to a feed', async () => {
    const target = publisher.serve('/target', rss());
    await add(publisher.serve('/a', status(301, { Location: target })));
    const temporary = await add(publisher.serve('/b', status(302, { Location: target })));
    const parked = await add(publisher.serve('/c', status(301, { Location: '/nothing' })));
    await fetchNow();

    expect((await feeds()).map(({ url }) => url)).toEqual([target, temporary.url, parked.url]);
  });

  test('a feed that has moved onto another says so, and stores no copies', async () => {
    const { url } = await add(publisher.serve('/new', rss(article(1))));
    await add(publisher.serve('/old', status(308, { Location: url })));

    expect((await fetchNow()).results[1].error).toMatch(/leads to another feed/);
    expect(await items()).toHaveLength(1);
  });

  test('a web page is replaced by its feed, unless the address has worked before', async () => {
    const page = (href) =>
      `<html><link rel="alternate" type="application/atom+xml" href="${href}">`;
    const feed = publisher.serve('/rss', rss(article(1)));
    await add(publisher.serve('/blog', page(feed)));
    await fetchNow();
    expect(await feeds()).toMatchObject([{ url: feed, itemCount: 1 }]);

    publisher.serve('/rss', page(publisher.serve('/status', rss())));
    await fetchNow();
    expect(await feeds()).toMatchObject([{ url: feed }]);
  });

  test.each([
    ['seconds', () => '7200'],
    ['a date', () => new Date(Date.now() + 2 * HOUR).toUTCString()],
  ])('Retry-After in %s holds back even Fetch Now', async (_, header) => {
    await add(publisher.serve('/feed', status(429, { 'Retry-After': header() })));
    await fetchNow();

    server.advance(HOUR);
    expect(await fetchNow()).toMatchObject({ remaining: 0, results: [{ status: 'waiting' }] });
    expect(publisher.requests).toHaveLength(1);
    server.advance(HOUR + MINUTE);
    await scheduledRun();
    expect(publisher.requests).toHaveLength(2);
  });

  test('a failing feed is asked ever less often, never given up, and recovers at once', async () => {
    await add(publisher.serve('/feed', status(410)));

    const hours = [];
    for (let attempt = 0; attempt < 8; attempt++) {
      await scheduledRun();
      await scheduledRun();
      const { nextFetchAt } = await server.db.selectFrom('feeds').selectAll().executeTakeFirst();
      hours.push(Math.round(((nextFetchAt - server.services.now()) / HOUR) * 2) / 2);
      server.setTime(nextFetchAt);
      server.advance(MINUTE);
    }
    expect(hours).toEqual([0.5, 1, 2, 4, 8, 16, 24, 24]);
    expect(publisher.requests).toHaveLength(8);

    publisher.serve('/feed', rss());
    await scheduledRun();
    expect(await feeds()).toMatchObject([{ failures: 0, lastError: null }]);
  });
});

describe('over time', () => {
  test('a feed without a new item for a month has gone quiet', async () => {
    server.setTime('2025-06-02');
    await add(publisher.serve('/feed', rss(article(1))));
    await fetchNow();
    expect(await feeds()).toMatchObject([{ quiet: false }]);

    server.advance(30 * DAY);
    expect(await feeds()).toMatchObject([{ quiet: true }]);
  });

  test('items go 90 days after they were last listed, and do not come back as new', async () => {
    await add(publisher.serve('/feed', rss(article(1), article(2))));
    await fetchNow();
    publisher.serve('/feed', rss(article(2)));

    for (const [days, kept] of [
      [89, 2],
      [2, 1],
    ]) {
      server.advance(days * DAY);
      await fetchNow();
      await pruneReports(server.services, Date.now() + 30_000);
      expect(await items()).toHaveLength(kept);
    }

    publisher.serve('/feed', rss(article(1, { guid: 'changed' }), article(2), article(3)));
    await fetchNow();
    expect((await items()).map(({ title }) => title)).toEqual(['Headline 3', 'Headline 2']);
  });
});
