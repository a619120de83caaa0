import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { blobQueue, blobStore } from '../../src/netlify/blob-store.ts';
import { serveOnLoopback } from '../support/loopback.ts';

afterEach(() => vi.unstubAllEnvs());

/** Blobs as a function is told of it: an address with a cache before it, and one without. */
async function useBlobs(answer) {
  const server = await serveOnLoopback(answer);
  onTestFinished(server.stop);

  const site = { siteID: 'site', token: 'token' };
  const context = { ...site, edgeURL: 'http://127.0.0.1:1', uncachedEdgeURL: server.url };
  const tell = (changes = {}) =>
    vi.stubEnv('NETLIFY_BLOBS_CONTEXT', btoa(JSON.stringify({ ...context, ...changes })));
  return { url: server.url, tell };
}

test('a file is read past the cache, which may hold it as it was a minute ago', async () => {
  const cache = await useBlobs((_, response) => response.end('yesterday'));
  (await useBlobs((_, response) => response.end('today'))).tell({ edgeURL: cache.url });

  const bytes = await blobStore('media').read('known-exploited.txt');
  expect(new TextDecoder().decode(bytes)).toBe('today');
});

test.each([
  ['fails', (response) => response.writeHead(503).end()],
  ['limits the rate', (response) => response.writeHead(429).end()],
  ['hangs up', (response) => response.destroy()],
  ['is silent', () => {}],
])('a tracking call asks once where Blobs %s', async (_, answer) => {
  let calls = 0;
  const blobs = await useBlobs((_request, response) => {
    calls++;
    answer(response);
  });
  blobs.tell({ edgeURL: blobs.url });

  await expect(blobQueue().add('a view')).rejects.toThrow('Netlify Blobs');
  expect(calls).toBeLessThanOrEqual(1);
});
