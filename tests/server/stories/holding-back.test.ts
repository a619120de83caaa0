import { expect, test } from 'vitest';
import { serveOnLoopback } from '../../support/loopback.ts';
import { useNewsroom } from '../../support/newsroom.ts';

const { server, deliver, groupOf, desk, news } = useNewsroom();
const { admin } = server;

const choose = async (report, choices) =>
  admin.put(`/api/admin/desk/groups/${await groupOf(report)}`, choices);

const LAUNCH = {
  outlet: 'Wire',
  title: 'Glimmerlock launches Lanternwatch platform for security teams',
  text: 'The new Lanternwatch solution from Glimmerlock helps organizations automate their compliance workflows.',
};

async function fetchFeeds(documents) {
  const feeds = await serveOnLoopback((request, response) =>
    response.end(documents[request.url.slice(1)]),
  );
  for (const index of documents.keys()) {
    const feed = {
      name: `Feed ${index}`,
      url: `${feeds.url}/${index}`,
      category: 'cybersecurity',
      priority: 9,
    };
    await admin.post('/api/admin/rss-feeds', feed);
  }
  await admin.post('/api/admin/rss-feeds/fetch').finally(feeds.stop);
}

test('a story is no longer held back once an independent outlet reports it', async () => {
  await deliver(LAUNCH);
  await deliver({ ...LAUNCH, outlet: 'Mirror' });
  expect(await news()).toEqual([]);

  await deliver({ ...LAUNCH, outlet: 'Post', title: 'Glimmerlock unveils Lanternwatch platform' });
  expect(await news()).toHaveLength(1);
});

test('nor one that the editor rates high, unless they call it an advertisement', async () => {
  await deliver(LAUNCH);

  await choose(LAUNCH, { severity: 'high' });
  expect(await news()).toHaveLength(1);

  await choose(LAUNCH, { genre: 'promo' });
  expect(await news()).toEqual([]);
});

test('what the editor lets through of an outlet speaks for its next story, and for no other outlet’s', async () => {
  const earlier = ['Webinar: keys', 'Webinar: locks', 'Webinar: doors', 'Webinar: gates'].map(
    (title) => ({ outlet: 'Wire', title }),
  );
  const tool = (outlet, name) => ({
    outlet,
    title: `${name} launches a tool for auditing firewall rules`,
    text: `The open source security scanner of ${name} is now available, and helps teams to find unused rules.`,
  });
  await deliver(tool('Post', 'Fennwick'), ...earlier);
  expect(await desk('?q=Fennwick')).toMatchObject([{ hidden: true }]);
  await choose(tool('Post', 'Fennwick'), { hidden: true });

  for (const report of earlier) await choose(report, { hidden: false });
  await deliver({ ...tool('Wire', 'Inkmarsh'), date: '2024-01-05' });

  expect((await news()).map(({ title }) => title)).toContain(tool('Wire', 'Inkmarsh').title);
});

test('what they hold back of an outlet speaks against it, and the reason says so', async () => {
  const essay = (outlet, date) => ({
    outlet,
    date,
    title: 'The evolving role of the modern CISO',
    text: 'The security landscape has shifted, and the old questions of trust are no longer enough for the board.',
  });
  const earlier = ['keys', 'locks', 'doors', 'gates', 'bolts', 'hinges'].map((title) => ({
    outlet: 'Wire',
    title,
  }));
  await deliver(essay('Wire', '2024-01-05'), ...earlier);
  expect((await news()).map(({ title }) => title)).toContain(essay().title);

  for (const report of earlier) await choose(report, { genre: 'promo' });
  await deliver({ ...essay('Wire'), link: 'https://wire.example/again' });

  expect(await desk('?q=CISO')).toContainEqual(
    expect.objectContaining({
      heldBack: expect.stringContaining('you held back others of this outlet'),
    }),
  );
});

test('a feed’s own category or author marks an advertisement, and a subject does not', async () => {
  const now = new Date().toISOString();
  await fetchFeeds([
    `<rss version="2.0"><channel>
      <item><title>Botnet infects Corvane routers</title><category>Sponsored</category></item>
      <item><title>Spies deploy Gloam backdoor</title><category>State-sponsored</category></item>
      <item><title>Phishing kit targets dentists</title><author>Sponsored by Vigilo</author></item>
    </channel></rss>`,
    `<feed xmlns="http://www.w3.org/2005/Atom"><entry><title>Worm spreads among printers</title>
      <updated>${now}</updated><category term="Partner Content"/></entry></feed>`,
    JSON.stringify({
      version: 'https://jsonfeed.org/version/1.1',
      items: [{ id: '1', title: 'Stealer hides in fonts', authors: [{ name: 'Advertorial' }] }],
    }),
  ]);

  expect(await news()).toMatchObject([{ title: 'Spies deploy Gloam backdoor' }]);
  expect(await desk('?q=dentists')).toMatchObject([
    { heldBack: 'reads like an advertisement (“Sponsored by Vigilo”, says its outlet)' },
  ]);
});

test('the same version of three projects is three public stories, each named for its project', async () => {
  const release = (title, link) =>
    `<feed xmlns="http://www.w3.org/2005/Atom"><title>${title}</title><entry><id>${link}</id>
      <link href="${link}"/><title>v4.0.2</title><content>Mends a leak of handles.</content></entry></feed>`;
  await fetchFeeds([
    release('Notes', 'https://forge.example/ana/tollgate/releases/tag/v4.0.2'),
    release('Notes', 'https://forge.example/ben/lockbox/-/tags/v4.0.2'),
    release('Release notes from Quill', 'https://quill.example/4.0.2'),
  ]);

  expect((await news()).map(({ title }) => title).sort()).toEqual([
    'Quill v4.0.2',
    'lockbox v4.0.2',
    'tollgate v4.0.2',
  ]);
});
