import { expect, test } from 'vitest';
import { insertNews } from '../../support/news-rows.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const { admin, visitor } = server;

const titles = async (path) => (await visitor.get(path)).text.match(/(?<=<item><title>)[^<]+/g);

test('/news.xml has the public news from a severity upwards, as it is now', async () => {
  const [low] = await insertNews(server.db, [
    { title: 'Low', severity: 'low', date: '2025-06-03' },
    { title: 'High', severity: 'high', date: '2025-06-01' },
    { title: 'Critical', severity: 'critical', date: '2025-06-02' },
    { title: 'Hidden', severity: 'critical', hidden: true },
  ]);

  expect(await titles('/news.xml')).toEqual(['Low', 'Critical', 'High']);
  expect(await titles('/news.xml?severity=High')).toEqual(['Critical', 'High']);

  await admin.put(`/api/admin/news/${low}`, { title: 'Raised', severity: 'critical' });
  expect(await titles('/news.xml?severity=critical')).toEqual(['Raised', 'Critical']);

  const { headers } = await visitor.get('/news.xml');
  expect(headers.get('Content-Type')).toBe('application/rss+xml; charset=utf-8');
  expect(headers.get('Netlify-Cache-Tag')).toBe('news');
  expect(headers.get('Netlify-Vary')).toBe('query=severity');
});

test('/news.xml names the severities when it gets another', async () => {
  expect(await visitor.get('/news.xml?severity=dire')).toMatchObject({
    status: 400,
    body: { message: 'severity: must be one of low, medium, high, critical.' },
  });
});

test('an id that the editor writes into an item is on its card and in the feed', async () => {
  const [id] = await insertNews(server.db, [{ title: 'A flaw', source: '007' }]);
  await server.admin.put(`/api/admin/news/${id}`, { summary: 'It is now CVE-2024-3400.' });

  const [card] = (await server.visitor.get('/api/news')).body;
  const { text } = await server.visitor.get('/news.xml');

  expect(card.cves).toEqual([{ id: 'CVE-2024-3400', knownExploited: false }]);
  expect(text).toContain('<category>CVE-2024-3400</category>');
  expect(text).toContain('<dc:creator>007</dc:creator>');
});
