import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { HOUR } from '../../../src/lib/dates.ts';
import { fetchDueFeeds } from '../../../src/server/workflows/ingest.ts';
import { serveOnLoopback } from '../../support/loopback.ts';
import { useServer } from '../../support/server.ts';
import { article, feedApi, rss, usePublisher } from './support.ts';

const server = useServer();
const publisher = usePublisher();
const { add, fetchNow, feeds } = feedApi(server);

const FEED = rss(article(1));

test('a cookie gate is passed, and its cookie lasts for that one fetch', async () => {
  const url = publisher.serve('/feed', ({ headers }, response) => {
    if (headers.cookie === 'seen=1; consent=yes') return response.end(FEED);
    response.writeHead(301, { Location: '/gate', 'Set-Cookie': 'seen=1; Path=/' }).end();
  });
  publisher.serve('/gate', (_, response) =>
    response.writeHead(302, { Location: '/feed', 'Set-Cookie': 'consent=yes' }).end(),
  );
  await add(url);

  expect(await fetchNow()).toMatchObject({ failed: 0, newItems: 1 });
  await fetchNow();

  expect(publisher.requests[3].headers.cookie).toBeUndefined();
  expect(await feeds()).toMatchObject([{ url, lastError: null }]);
});

test('a cookie stays with its host', async () => {
  const cookies = [];
  const other = await serveOnLoopback(({ headers }, response) => {
    cookies.push(headers.cookie);
    response.end(FEED);
  });
  onTestFinished(other.stop);

  const redirect = { Location: other.url, 'Set-Cookie': 'secret=1' };
  await add(publisher.serve('/feed', (_, response) => response.writeHead(302, redirect).end()));
  await fetchNow();

  expect(cookies).toEqual([undefined]);
});

test('a login in the address is sent as one', async () => {
  await add(publisher.serve('/feed', FEED).replace('//', '//me:p%40ss@'));

  expect(await fetchNow()).toMatchObject({ newItems: 1 });
  expect(publisher.requests[0].headers.authorization).toBe(`Basic ${btoa('me:p@ss')}`);
});

test('a private feed that has moved on its host keeps its login', async () => {
  const withLogin = (url) => url.replace('//', '//me:p%40ss@');
  const moved = publisher.serve('/moved', FEED);
  const old = publisher.serve('/feed', (_, response) =>
    response.writeHead(301, { Location: moved }).end(),
  );
  await add(withLogin(old));

  await fetchNow();
  await fetchNow();

  expect(publisher.requests).toHaveLength(3);
  expect(publisher.requests[2].headers.authorization).toBe(`Basic ${btoa('me:p@ss')}`);
});

test('large headers are read, and what is refused gets its true reason', async () => {
  const withPolicy = (length) => (_, response) =>
    response.setHeader('Content-Security-Policy', 'a'.repeat(length)).end(FEED);
  const broken = createServer((socket) => {
    socket
      .on('error', () => {})
      .resume()
      .end('HTTP/1.1 200 OK\r\nBad Name: 1\r\n\r\n');
  });
  await once(broken.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void broken.close());

  await add(publisher.serve('/large', withPolicy(20_000)));
  await add(publisher.serve('/huge', withPolicy(300_000)));
  await add(`http://127.0.0.1:${broken.address().port}/broken`);

  expect((await fetchNow()).results.map(({ error }) => error)).toEqual([
    null,
    expect.stringContaining('more than 256 KB of headers'),
    expect.stringContaining('not valid HTTP (Invalid header token)'),
  ]);
});

test('many hosts are asked at once', async () => {
  const held = [];
  for (let host = 0; host < 10; host++) {
    const origin = await serveOnLoopback((_, response) => held.push(response));
    onTestFinished(origin.stop);
    for (let feed = 0; feed < 5; feed++) await add(`${origin.url}/${feed}`);
  }

  const outcome = fetchNow();
  await expect.poll(() => held.length, { timeout: 10_000 }).toBe(50);
  for (const response of held) response.end(rss());

  expect(await outcome).toMatchObject({ fetched: 50, remaining: 0 });
});

test('a feed that the scheduled work has passed over is marked as overdue', async () => {
  await add(publisher.serve('/feed', FEED));
  await add(publisher.serve('/paused', FEED), { active: false });
  const overdue = async () => (await feeds()).map((feed) => feed.overdue);
  expect(await overdue()).toEqual([false, false]);

  server.advance(2 * HOUR);
  expect(await overdue()).toEqual([true, false]);

  await fetchDueFeeds(server.services, Date.now() + 30_000);
  expect(await overdue()).toEqual([false, false]);
});
