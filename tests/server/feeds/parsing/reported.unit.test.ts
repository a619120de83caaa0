import { escapeUTF8 as escaped } from 'entities/escape';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findCves } from '../../../../src/lib/cve.ts';
import { cleanReports } from '../../../../src/server/feeds/clean-reports.ts';
import { readOpml } from '../../../../src/server/feeds/opml.ts';
import { parseFeed } from '../../../../src/server/feeds/parsing/parse-feed.ts';
import { article, rss } from '../support.ts';

const itemsOf = (text) => parseFeed(Buffer.from(text), 'https://wire.example/feed', null).items;
const first = (text) => itemsOf(text)[0];
const json = (item) =>
  JSON.stringify({ version: 'https://jsonfeed.org/version/1.1', items: [item] });

describe('an item without a real link', () => {
  const url = 'https://wire.example/9.mp3';

  test.each([
    rss(`<title>A</title><enclosure url="${url}" type="audio/mpeg"/>`),
    rss(`<title>A</title><link>N/A</link><enclosure url="/9.mp3"/>`),
    rss(`<title>A</title><media:content url="${url}" medium="audio"/>`),
    `<feed><entry><title>A</title><link rel="enclosure" href="${url}"/></entry></feed>`,
    json({ title: 'A', url: 'null', attachments: [{ url, mime_type: 'audio/mpeg' }] }),
  ])('gets its enclosure’s address (%#)', (feed) => {
    expect(first(feed).link).toBe(url);
  });

  test('does not get its illustration’s', () => {
    expect(
      first(rss('<title>A</title><enclosure url="/a.png" type="image/png"/>')).link,
    ).toBeNull();
  });

  test.each([
    ...['#', '-', '/', '0', 'N/A', 'n/a', 'null', 'None', 'undefined', 'TBD', 'about:blank'],
    ...['no-link', 'missing', 'NaN', 'n.a.', 'xxx'],
    ...[
      'No link available',
      'Read more',
      '{{ post.url }}',
      '[link]',
      '%URL%',
      'http://',
      'https://null',
    ],
  ])('gets none for %s', (link) => {
    expect(first(rss({ title: 'A', link })).link).toBeNull();
    expect(first(json({ title: 'A', url: link })).link).toBeNull();
  });

  test.each(['/a', 'a.html', '?p=1', 'a-post', '1234', 'posts/a'])(
    'keeps the relative %s',
    (link) => {
      expect(first(rss({ title: 'A', link })).link).toBe(
        new URL(link, 'https://wire.example/feed').href,
      );
    },
  );
});

describe('markup in a description', () => {
  const TEXT = 'A flaw in Gateway allows access.';
  const summaryOf = (html) => first(rss({ title: 'A', description: escaped(html) })).summary;

  test.each([
    escaped('<p>A flaw in <strong>Gateway</strong> allows access.</p>'),
    escaped('A flaw in <a href="https://wire.example/">Gateway</a> allows access.'),
    escaped(`<img src="https://wire.example/a.png"><div class="lead">${TEXT}</div>`),
    `<p>${escaped(`<p>${TEXT}</p>`)}</p>`,
    escaped('A flaw in <b>Gateway</b> allows <span class="a">access</span>.'),
    escaped(`<blockquote>${TEXT}</blockquote>`),
    escaped('<p>A flaw in <strong>Gateway allows access. <a href="https://wire'),
    escaped('A flaw in&nbsp;Gateway allows access.'),
    '<p>A flaw in **Gateway** allows [access](https://wire.example/).</p>',
    'A flaw in **Gateway** allows `access`.',
    '![Chart](https://wire.example/a.png)\n\nA flaw in [Gateway](https://wire.example/) allows *access*.',
  ])('goes: %s', (html) => {
    expect(summaryOf(html)).toBe(TEXT);
  });

  test('goes from what is called plain text too', () => {
    expect(first(json({ content_text: `## Summary\n\n${TEXT}` })).content).toBe(`Summary\n${TEXT}`);
    expect(first(json({ content_text: `<p>${TEXT}</p>` })).content).toBe(TEXT);
  });

  test.each([
    'It runs <script>alert(1)</script> in the page.',
    'Send <img src=x onerror=alert(1)> or <a href="https://a.example" onclick="x">this</a>.',
    'The payload <b>test</b> is shown in bold.',
    'It turns &lt; into &#60; twice.',
    'The <p> tag and the <br> tag are allowed.',
    'Passwords such as ab****yz in __init__.py, or 2 ** 8 * 3.',
  ])('stays where it is quoted: %s', (text) => {
    expect(summaryOf(escaped(text))).toBe(text);
  });

  test('is not mistaken for an attack by the words around it', () => {
    const text = 'JavaScript: where online = unsafe.';

    expect(summaryOf(escaped(`<p>${text}</p>`))).toBe(text);
  });

  test('stays as the code of an advisory in markdown', () => {
    expect(summaryOf('### Impact\nSend `<img src=x onerror=alert(1)>` to **Gateway**.')).toBe(
      'Impact\nSend <img src=x onerror=alert(1)> to Gateway.',
    );
  });

  test('a quoted script stays inside markup that goes', () => {
    const text = 'It runs <script>alert(1)</script> here.';

    expect(summaryOf(escaped(`<p>${text}</p>`))).toBe(text);
    expect(summaryOf(`It runs \`${escaped('<script>')}\` **here**.`)).toBe(
      'It runs <script> here.',
    );
  });
});

test.each([
  `description="From <a href="https://lab.example/">our <b class="x">lab</b></a>."`,
  `description='From <a href='https://lab.example/'>our lab</a>.'`,
  `description="<img src="a.png" alt="A"/> 1 > 0"`,
  `description="<p>A "quoted" word</p>"`,
  `description="<a href="/?a>b">lab</a>"`,
  `description="<![CDATA[<a href="/">lab</a>]]>"`,
  `htmlUrl="https://lab.example/?q="`,
])('HTML in an OPML attribute costs no feed: %s', (attribute) => {
  const outlines = `<outline text="First" ${attribute} xmlUrl="https://a.example/"/>
    <outline text="Second" xmlUrl="https://b.example/"/>`;
  const opml = `<opml><body><outline text="Blogs">${outlines}</outline></body></opml>`;

  expect(readOpml(Buffer.from(opml))).toMatchObject([
    { name: 'First', url: 'https://a.example/' },
    { name: 'Second', url: 'https://b.example/' },
  ]);
});

describe('what is read stays bounded', () => {
  test.each(['first', 'last'])('of a very long feed whose newest items come %s', (place) => {
    const articles = Array.from({ length: 5000 }, (_, number) => article(number));
    const items = itemsOf(rss(...(place === 'last' ? articles : articles.toReversed())));
    const reports = cleanReports(items, new Date('2030-01-01'));

    expect(items).toHaveLength(3000);
    expect([reports[0].title, reports.at(-1).title]).toEqual(['Headline 4000', 'Headline 4999']);
  });

  test('of a run of shortened CVE ids', () => {
    const run = `CVE-2024-1000${Array.from({ length: 200_000 }, (_, n) => `/${1001 + n}`).join('')}`;
    const item = first(rss({ title: 'A', description: run }));

    expect(item.summary.length).toBeLessThanOrEqual(500_000);
    expect(findCves(run, 3)).toEqual(['CVE-2024-1000', 'CVE-2024-1001', 'CVE-2024-1002']);
  });

  test('no description gives more text than it had', async () => {
    const piece = fc.constantFrom(
      '**a**',
      '[a](https://a.example)',
      '<p>',
      '</p>',
      '&lt;p&gt;',
      '| a ',
      '\n',
      '# ',
      '`',
      'word ',
    );
    await fc.assert(
      fc.property(fc.array(piece, { maxLength: 60 }), (pieces) => {
        const html = pieces.join('');
        const { summary } = first(rss({ title: 'A', description: escaped(html) }));
        expect(summary.length).toBeLessThanOrEqual(html.length);
      }),
      { seed: 16, numRuns: 300 },
    );
  });
});
