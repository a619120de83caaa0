import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:https';
import { text } from 'node:stream/consumers';
import tls from 'node:tls';
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { guardedFetch } from '../../../src/server/platform/net/guarded-fetch.ts';
import { listSecurityEvents } from '../../../src/server/platform/security-log.ts';
import { serveOnLoopback } from '../../support/loopback.ts';
import { findOpenssl, reportSkipped } from '../../support/programs.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const started = [];
afterEach(() => Promise.all(started.splice(0).map((origin) => origin.stop())));

async function serve(listener) {
  const requests = [];
  const origin = await serveOnLoopback((request, response) => {
    requests.push(request);
    listener(request, response);
  });
  started.push(origin);
  return { ...origin, requests };
}

const get = (url, options?) => guardedFetch(server.services, url, options);
const redirectTo = (status, location) => (_, response) =>
  response.writeHead(status, { location }).end();

test('any status is an answer, and the caller says who it is', async () => {
  const origin = await serve((_, response) => response.writeHead(404, { ETag: '"a"' }).end('no'));
  const { status, headers, body, permanentUrl } = await get(origin.url);

  expect([status, headers.get('etag'), `${body}`, permanentUrl]).toEqual([404, '"a"', 'no', null]);
  expect(origin.requests[0].headers['user-agent']).toMatch(/^Watchdesk.*watch\.example/);
});

test('a private host is refused and logged, by address or by name, unless it is trusted', async () => {
  const origin = await serve((_, response) => response.end('inside'));
  server.configure({ FETCH_ALLOW_HOSTS: '' });

  for (const url of [origin.url, `http://localhost:${origin.port}`]) {
    await expect(get(url)).rejects.toMatchObject({ kind: 'refused' });
  }
  expect(origin.requests).toHaveLength(0);
  expect(await listSecurityEvents(server.db, { event: 'fetch_address_refused' })).toHaveLength(2);
  expect((await get(origin.url, { trusted: true })).status).toBe(200);
});

test('a redirect is judged like the first address, even from a trusted host', async () => {
  const inside = await serve((_, response) => response.end('inside'));
  const byName = await serve(redirectTo(302, `http://localhost:${inside.port}/`));
  const otherScheme = await serve(redirectTo(302, `ftp://127.0.0.1:${inside.port}/`));

  await expect(get(byName.url, { trusted: true })).rejects.toMatchObject({ kind: 'refused' });
  await expect(get(otherScheme.url)).rejects.toMatchObject({ kind: 'invalid_url' });
  expect(inside.requests).toHaveLength(0);
});

test('HTTPS needs a trusted certificate for the very host, and is guarded alike', async ({
  skip,
}) => {
  if (!findOpenssl()) {
    reportSkipped('the HTTPS tests', 'install openssl.');
    skip();
  }

  const request = `req -x509 -newkey rsa:2048 -nodes -keyout - -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1`;
  const pem = execFileSync('openssl', request.split(' '), { encoding: 'utf8', stdio: 'pipe' });
  const origin = createServer({ key: pem, cert: pem }, (_, response) => response.end('secure'));
  await once(origin.listen(0, '127.0.0.1'), 'listening');
  const [byAddress, byName] = ['127.0.0.1', 'localhost'].map(
    (host) => `https://${host}:${origin.address().port}/`,
  );

  const authorities = tls.getCACertificates();
  onTestFinished(() => {
    tls.setDefaultCACertificates(authorities);
    origin.close();
  });

  await expect(get(byAddress)).rejects.toMatchObject({ kind: 'tls' });
  tls.setDefaultCACertificates([pem.slice(pem.indexOf('-----BEGIN CERTIFICATE'))]);

  const plain = await serve(redirectTo(301, byAddress));
  const { body, permanentUrl } = await get(plain.url);
  expect([`${body}`, permanentUrl]).toEqual(['secure', byAddress]);
  await expect(get(byName)).rejects.toMatchObject({ kind: 'refused' });
  await expect(get(byName, { trusted: true })).rejects.toMatchObject({ kind: 'tls' });
});

test('only the permanent start of a chain of redirects is reported', async () => {
  const next = { '/a': [301, '/b'], '/b': [302, '/c'], '/c': [308, '/d'], '/loop': [302, '/loop'] };
  const { url } = await serve((request, response) =>
    next[request.url] ? redirectTo(...next[request.url])(request, response) : response.end(),
  );

  expect(await get(`${url}/a`)).toMatchObject({ url: `${url}/d`, permanentUrl: `${url}/b` });
  await expect(get(`${url}/loop`)).rejects.toMatchObject({ kind: 'redirects' });
});

test('a 307 keeps the body, but credentials stay with their origin', async () => {
  const echo = await serve(async (request, response) => response.end(await text(request)));
  const { url } = await serve(redirectTo(307, echo.url));
  const answer = await get(url, { method: 'POST', body: 'hi', headers: { Authorization: 'key' } });

  expect(`${answer.body}`).toBe('hi');
  expect(echo.requests[0].headers.authorization).toBeUndefined();
});

test('compression is undone, whatever the header claims', async () => {
  const answers = [
    ['gzip', gzipSync('feed')],
    ['br', brotliCompressSync('feed')],
    ['deflate', deflateSync('feed')],
    ['deflate', deflateRawSync('feed')],
    ['identity', gzipSync('feed')],
    ['gzip', gzipSync(gzipSync('feed'))],
    ['gzip', Buffer.concat([gzipSync('feed'), Buffer.from('<!-- cached -->')])],
    ['gzip', 'feed'],
  ];
  for (const [encoding, body] of answers) {
    const { url } = await serve((_, out) => out.setHeader('Content-Encoding', encoding).end(body));
    expect(`${(await get(url)).body}`).toBe('feed');
  }
});

test('the size limit holds before and after decompression', async () => {
  const plain = await serve((_, response) => response.end(Buffer.alloc(5000)));
  const packed = await serve((_, response) => response.end(gzipSync(Buffer.alloc(16 * 2 ** 20))));

  await expect(get(plain.url, { maxBytes: 4096 })).rejects.toThrow('larger than 4 KB');
  await expect(get(packed.url)).rejects.toThrow('larger than 15 MB');
});

test('an answer that never ends or is cut off is an error', async () => {
  const endless = await serve((_, response) => response.write('<rss>'));
  const cut = await serve((_, response) =>
    response.writeHead(200, { 'Content-Length': 99 }).write('<rss>', () => response.destroy()),
  );

  await expect(get(endless.url, { timeoutMs: 200 })).rejects.toMatchObject({ kind: 'timeout' });
  await expect(get(cut.url)).rejects.toMatchObject({ kind: 'connection' });
});
