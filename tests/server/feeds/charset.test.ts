import iconv from 'iconv-lite';
import { expect, onTestFinished, test } from 'vitest';
import { serveOnLoopback } from '../../support/loopback.ts';
import { useServer } from '../../support/server.ts';

const { admin, visitor } = useServer();

const FEEDS = '/api/admin/rss-feeds';
const RUSSIAN = 'Утечка данных';

async function serve(contentType: string, text: string) {
  const site = await serveOnLoopback(({ headers }, response) => {
    if (headers['if-none-match']) return response.writeHead(304).end();
    response.writeHead(200, { 'Content-Type': contentType, ETag: '"1"' });
    response.end(iconv.encode(text, 'windows-1251'));
  });
  onTestFinished(site.stop);
  return site.url;
}

test('a page whose charset is only in <meta> is read in it', async () => {
  const url = await serve('text/html', `<meta charset="windows-1251"><title>${RUSSIAN}</title>`);

  expect((await admin.post('/api/admin/desk/story-from-url', { url })).body.title).toBe(RUSSIAN);
});

test('a feed’s Charset overrules its labels, and mends what was stored garbled', async () => {
  const item = `<item><guid>1</guid><title>${RUSSIAN}</title><link>https://wire.example/1</link></item>`;
  const url = await serve('text/xml; charset=utf-8', `<rss><channel>${item}</channel></rss>`);
  const headlines = async () => {
    await admin.post(`${FEEDS}/fetch`);
    return (await visitor.get('/api/news')).body.map(({ title }) => title);
  };

  await admin.post(FEEDS, { name: 'Wire', url, category: 'cybersecurity', priority: 8 });
  expect(await headlines()).toEqual([expect.stringContaining('\ufffd')]);

  const charset = 'Windows-1251';
  expect((await admin.post(`${FEEDS}/preview`, { url, charset })).body.items[0].title).toBe(
    RUSSIAN,
  );
  expect((await admin.put(`${FEEDS}/1`, { charset })).body.charset).toBe('windows-1251');
  expect(await headlines()).toEqual([RUSSIAN]);

  // An update that doesn't know the field leaves it, and OPML carries it.
  await admin.put(`${FEEDS}/1`, { name: 'Wired' });
  const opml = (await admin.get(`${FEEDS}/opml`)).text;
  await admin.delete(`${FEEDS}/1`);
  await admin.post(`${FEEDS}/opml`, opml);
  expect((await admin.get(FEEDS)).body).toMatchObject([{ charset: 'windows-1251' }]);
});

test('an unknown charset is refused by name', async () => {
  const feed = { name: 'Wire', url: 'https://wire.example/feed', category: 'cybersecurity' };
  const { status, body } = await admin.post(FEEDS, { ...feed, charset: 'russian' });

  expect([status, body.message]).toEqual([400, expect.stringContaining('must name a charset')]);
});
