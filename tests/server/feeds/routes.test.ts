import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { listSecurityEvents } from '../../../src/server/platform/security-log.ts';
import { updateStories } from '../../../src/server/stories/update.ts';
import { useServer } from '../../support/server.ts';
import { article, FEEDS, feedApi, rss, usePublisher } from './support.ts';

const server = useServer();
const publisher = usePublisher();
const { admin } = server;
const { add, fetchNow, feeds, items } = feedApi(server);

const WIRE = { name: 'Wire', url: 'https://wire.example/feed', category: 'data-privacy' };

describe('the list of feeds', () => {
  test('a feed is created with defaults, updated and deleted', async () => {
    const { body: feed } = await admin.post(FEEDS, WIRE);
    expect(feed).toMatchObject({ ...WIRE, priority: 5, active: true, lastFetched: null });

    await admin.put(`${FEEDS}/${feed.id}`, { ...feed, priority: 9, active: false });
    await admin.put(`${FEEDS}/${feed.id}`, { name: 'The Wire' });
    expect(await feeds()).toMatchObject([{ name: 'The Wire', priority: 9, active: false }]);

    expect((await admin.delete(`${FEEDS}/${feed.id}`)).body).toEqual({ success: true });
    expect(await feeds()).toEqual([]);
    expect(await listSecurityEvents(server.db)).toMatchObject([{ event: 'feed_deleted' }]);
    expect((await admin.delete(`${FEEDS}/${feed.id}`)).status).toBe(404);
    expect((await admin.put(`${FEEDS}/${feed.id}`, WIRE)).status).toBe(404);
  });

  test('bad input names its field and stores nothing', async () => {
    const mistakes = [
      { name: ' ' },
      { url: 'ftp://wire.example/' },
      { category: 'sport' },
      { priority: 11 },
      { priority: '5' },
      { active: 'yes' },
    ];
    for (const mistake of mistakes) {
      const { status, body } = await admin.post(FEEDS, { ...WIRE, ...mistake });
      expect([status, body.message.split(':')[0]]).toEqual([400, Object.keys(mistake)[0]]);
    }
    expect(await feeds()).toEqual([]);
  });

  test('an address is in the list once, however it is spelt and however fast it is sent', async () => {
    const answers = await Promise.all([admin.post(FEEDS, WIRE), admin.post(FEEDS, WIRE)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);

    const other = await add('https://other.example/feed');
    const refused = await admin.put(`${FEEDS}/${other.id}`, {
      url: 'http://WWW.wire.example/feed/',
    });
    expect([refused.status, refused.body.message]).toEqual([
      409,
      expect.stringContaining('“Wire”'),
    ]);
  });

  test('every recommended feed can be added as it is', async () => {
    const { body: recommended } = await admin.get(`${FEEDS}/recommended`);
    for (const feed of recommended) await admin.post(FEEDS, feed);

    expect(await feeds()).toHaveLength(25);
  });

  test('a feed can be deleted while its items are being grouped', async () => {
    const feed = await add(publisher.serve('/feed', rss(article(1))));
    await fetchNow();

    const { deletion } = await updateStories(server.services, async (trx) => {
      const waiting = admin.delete(`${FEEDS}/${feed.id}`);
      await sleep(300);
      // The second update of a row in one transaction checks its foreign key again.
      for (const similarity of [0.1, 0.2])
        await trx.updateTable('feedItems').set({ similarity }).execute();
      return { deletion: waiting };
    });
    expect((await deletion).status).toBe(200);
  });

  test('deleting a feed removes its items and leaves its news', async () => {
    const feed = await add(publisher.serve('/feed', rss(article(1))), { priority: 8 });
    await fetchNow();
    await admin.delete(`${FEEDS}/${feed.id}`);

    expect(await items()).toEqual([]);
    expect((await server.visitor.get('/api/news')).body).toMatchObject([{ title: 'Headline 1' }]);
  });

  test('a deleted feed leaves the desk, and repeats no news when it is added again', async () => {
    const promoted = publisher.serve('/promoted', rss(article(1)));
    const feeds = [
      await add(promoted, { priority: 8 }),
      await add(
        publisher.serve('/pending', rss({ ...article(2), title: 'Other', description: 'Else' })),
      ),
    ];
    await fetchNow();
    const { body: news } = await server.visitor.get('/api/news');
    const desk = async () => (await admin.get('/api/admin/desk')).body;
    expect(await desk()).toHaveLength(2);

    for (const { id } of feeds) await admin.delete(`${FEEDS}/${id}`);
    await add(promoted, { priority: 8 });
    await fetchNow();

    expect(await desk()).toMatchObject([{ title: 'Headline 1' }]);
    expect((await server.visitor.get('/api/news')).body).toEqual(news);
  });
});

describe('items', () => {
  test('come newest first, by feed and in pages that skip none with equal dates', async () => {
    const { pubDate } = article(5);
    const tied = [1, 2, 3].map((number) => article(number, { pubDate }));
    const feed = await add(publisher.serve('/a', rss(...tied)));
    await add(publisher.serve('/b', rss(article(9))));
    await fetchNow();

    expect((await items())[0]).toMatchObject({
      title: 'Headline 9',
      link: 'https://wire.example/9',
      content: 'What happened in case 9.',
      publishedDate: '2025-06-01T09:00:00.000Z',
      processed: false,
      groupId: expect.any(Number),
    });
    const first = await items(`?feedId=${feed.id}&limit=2`);
    const second = await items(`?feedId=${feed.id}&before=${first[1].id}`);
    expect([...first, ...second].map(({ title }) => title)).toEqual(tied.map(({ title }) => title));
  });

  test.each(['limit=0', 'limit=1001', 'feedId=x', 'before=-1'])('%s is refused', async (query) => {
    expect((await admin.get(`/api/admin/rss-items?${query}`)).status).toBe(400);
  });
});

describe('preview', () => {
  const preview = (url) => admin.post(`${FEEDS}/preview`, { url });

  test('shows all that the parser found, uncleaned, and stores nothing', async () => {
    const link = 'https://wire.example/1?utm_source=rss';
    const url = publisher.serve(
      '/feed',
      rss(article(1, { link, description: '<p>a</p><p>b</p>' }), ''),
    );

    expect((await preview(url)).body).toEqual({
      title: 'Wire',
      url,
      items: [
        {
          guid: 'post-1',
          title: 'Headline 1',
          link,
          publishedDate: '2025-06-01T01:00:00.000Z',
          summary: 'a b',
          content: '',
        },
        { guid: null, title: '', link: null, publishedDate: null, summary: '', content: '' },
      ],
    });
    expect([await feeds(), await items()]).toEqual([[], []]);
  });

  test('follows a web page to its feed, or says what it is', async () => {
    const feed = publisher.serve('/rss', rss(article(1)));
    const blog = publisher.serve(
      '/blog',
      '<html><link rel=alternate type=application/rss+xml href=rss>',
    );
    const login = await preview(publisher.serve('/login', '<html><title>Sign in</title></html>'));

    expect((await preview(blog)).body.url).toBe(feed);
    expect([login.status, login.body.message]).toEqual([
      422,
      'This is a web page (“Sign in”), not a feed.',
    ]);
  });

  test('the feed that a page links to passes the guard too', async () => {
    const inside = publisher.serve('/rss', rss(article(1))).replace('127.0.0.1', 'localhost');
    const page = `<html><link rel="alternate" type="application/rss+xml" href="${inside}">`;

    expect((await preview(publisher.serve('/blog', page))).body.message).toMatch(/private address/);
    expect(publisher.requests).toHaveLength(1);
  });
});

describe('OPML', () => {
  const importFile = (file) => admin.post(`${FEEDS}/opml`, file);

  test('an import reports what it skipped, and why', async () => {
    await admin.post(FEEDS, WIRE);
    const { body } = await importFile(`<?xml version="1.0"?><opml><body>
      <outline text="Cloud things">
        <outline text="Q&A: the "best" bits" xmlUrl="https://a.example/feed?a=1&b=2"/>
        <outline text="Again" xmlurl="http://a.example/feed?a=1&amp;b=2"/>
      </outline>
      <outline xmlUrl="feed://b.example/rss">
      <outline text="Known" xmlUrl="${WIRE.url}"/>
      <outline text="Bookmark" htmlUrl="https://c.example/"/>
      <outline text="Local" xmlUrl="/feed.xml"/>
    </body></opml>`);

    expect(body.added).toBe(2);
    expect(body.skipped.map(({ name, reason }) => `${name}: ${reason}`)).toEqual([
      'Again: It is in the file more than once.',
      'Known: It is already in your list.',
      'Bookmark: It has no feed address.',
      'Local: Its address is not a full http(s) address.',
    ]);
    expect(await feeds()).toMatchObject([
      { name: 'b.example', url: 'https://b.example/rss', category: 'cybersecurity' },
      {
        name: 'Q&A: the "best" bits',
        url: 'https://a.example/feed?a=1&b=2',
        category: 'cloud-security',
      },
      WIRE,
    ]);
  });

  test('an export brings every setting back', async () => {
    const { body: recommended } = await admin.get(`${FEEDS}/recommended`);
    const oneOfEach = new Map(recommended.map((feed) => [feed.category, feed]));
    for (const feed of oneOfEach.values()) await admin.post(FEEDS, feed);
    await add('https://a.example/?x=1&copy=2', {
      name: `<a> &amp; "ü" x='`,
      priority: 10,
      active: false,
    });
    const settings = async () => (await feeds()).map(({ id, ...feed }) => feed);
    const before = await settings();

    const { text } = await admin.get(`${FEEDS}/opml`);
    await server.db.deleteFrom('feeds').execute();
    await importFile(text);
    expect(await settings()).toEqual(before);
  });

  test.each([
    [rss(), /not an OPML file/],
    ['<opml><body><outline xmlUrl="https://a.example/"/><outl', /cut off/],
  ])('%s is refused whole', async (file, message) => {
    const { status, body } = await importFile(file);
    expect([status, body.message, await feeds()]).toEqual([
      422,
      expect.stringMatching(message),
      [],
    ]);
  });
});
