import { expect, test } from 'vitest';
import { NEWS_ADDRESSES, runOnSchedule } from '../../../src/netlify/scheduled-run.ts';
import { createIssue, publishIssue } from '../../support/issues.ts';
import { serveOnLoopback } from '../../support/loopback.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

const FEED = `<rss><channel><title>Wire</title><item><title>Quillgate patches its gateway</title>
<link>https://wire.example/1</link></item></channel></rss>`;

test('the redirect that drops a closing slash is not kept by the CDN', async () => {
  const { slug } = await publishIssue(server.admin);
  const ask = async (path) => {
    const { status, headers } = await fetch(server.url + path, { redirect: 'manual' });
    return [status, headers.has('Netlify-CDN-Cache-Control')];
  };

  expect(await ask(`/newsletter/${slug}/`)).toEqual([301, false]);
  expect(await ask(`/p/${slug}`)).toEqual([301, true]);
});

test('a scheduled run purges the news once, and then asks for the lists again', async () => {
  const outlet = await serveOnLoopback((_, response) => response.end(FEED));
  const feed = { name: 'Wire', url: outlet.url, category: 'cybersecurity', priority: 9 };
  await server.admin.post('/api/admin/rss-feeds', feed);

  const steps = [];
  await runOnSchedule(
    { ...server.services, purgeCache: async (tags) => void steps.push(tags.sort().join()) },
    {
      wait: async () => steps.push('wait'),
      async ask(url) {
        const { headers } = await server.visitor.get(url.replace('https://watch.example', ''));
        steps.push(headers.has('Netlify-CDN-Cache-Control') ? 'kept' : url);
      },
    },
  ).finally(outlet.stop);

  expect(steps).toEqual([
    'digests,news,vulnerabilities',
    'wait',
    ...NEWS_ADDRESSES.map(() => 'kept'),
  ]);
});

test('a run that publishes several issues purges them once', async () => {
  for (const title of ['One', 'Two', 'Three']) {
    const { id } = await createIssue(server.admin, { title });
    await server.admin.put(`/api/admin/newsletters/${id}/schedule`, { at: '2199-01-01T00:00:00Z' });
  }
  server.setTime('2199-01-01T00:01:00Z');
  server.host.purged.length = 0;

  await runOnSchedule(server.services);

  expect((await server.visitor.get('/api/newsletters')).body).toHaveLength(3);
  expect(server.host.purged.filter((tag) => tag === 'issues')).toHaveLength(1);
});
