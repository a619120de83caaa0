import { expect, onTestFinished, test } from 'vitest';
import { serveOnLoopback } from '../../support/loopback.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const { admin, visitor } = server;

/** Subscribes at `path`, and returns the public link of the feed's one item and all that is public. */
async function published(path: string, link: string) {
  const outlet = await serveOnLoopback((_, response) =>
    response.end(`<rss><channel><item><title>Quillgate patches a gateway flaw</title>
      <link>${link}</link><description>A fix is out.</description></item></channel></rss>`),
  );
  onTestFinished(outlet.stop);
  const feed = { name: 'Paid', url: outlet.url + path, category: 'cybersecurity', priority: 9 };
  await admin.post('/api/admin/rss-feeds', feed);
  await admin.post('/api/admin/rss-feeds/fetch');

  const [news, xml] = await Promise.all([visitor.get('/api/news'), visitor.get('/news.xml')]);
  return { link: news.body[0].sourceUrl.replace(outlet.url, ''), text: news.text + xml.text };
}

test.each([
  ['/feed?token=opensesame', '#entry-1', '/feed#entry-1'],
  ['/feed?member=opensesame', '#entry-1', '/feed#entry-1'],
  ['/key/opensesame/feed', 'posts/3', '/'],
  ['/u/OpenSesame/feed', 'posts/3', '/'],
  ['/feed/opensesame4x9Qz7.xml', '#entry-1', '/'],
  ['/key/opensesame/feed', '/posts/3', '/posts/3'],
  ['/feed?auth=opensesame', '/posts/3?id=3&amp;auth=opensesame', '/posts/3?id=3'],
])('the feed %s with the link %s keeps its token to itself', async (path, written, expected) => {
  const { link, text } = await published(path, written);

  expect(link).toBe(expected);
  expect(text).not.toMatch(/opensesame/i);
});

test.each([
  ['/en-us/blog/feed.xml', 'posts/3', '/en-us/blog/posts/3'],
  ['/feed?keyword=ransomware&author=smith', '/ransomware/smith', '/ransomware/smith'],
  ['/PowerShell/Log4j2/releases.atom', '/PowerShell/Log4j2/v2', '/PowerShell/Log4j2/v2'],
])('the public feed %s keeps the link %s', async (path, written, expected) => {
  expect((await published(path, written)).link).toBe(expected);
});

test('stories that are left with the front page as their link are picked and kept one by one', async () => {
  const titles = ['Quillgate patches a gateway flaw', 'Parliament debates a labelling law'];
  const items = titles.map(
    (title, n) => `<item><title>${title}</title><link>posts/${n}</link></item>`,
  );
  const outlet = await serveOnLoopback((_, response) =>
    response.end(`<rss><channel>${items.join('')}</channel></rss>`),
  );
  onTestFinished(outlet.stop);
  const url = `${outlet.url}/key/opensesame/feed`;
  await admin.post('/api/admin/rss-feeds', { name: 'Paid', url, category: 'cybersecurity' });
  await admin.post('/api/admin/rss-feeds/fetch');
  const [first, second] = (await admin.get('/api/admin/desk')).body;

  await admin.post('/api/admin/desk/picks', { groupId: first.groupId });
  const { body: draft } = await admin.post('/api/admin/desk/picks', { groupId: second.groupId });
  expect(draft.stories).toHaveLength(2);

  await admin.put(`/api/admin/desk/groups/${first.groupId}`, { kept: true });
  const { body: left } = await admin.get(`/api/admin/newsletters/${draft.id}`);
  expect(left.stories).toMatchObject([{ title: second.title }]);
});
