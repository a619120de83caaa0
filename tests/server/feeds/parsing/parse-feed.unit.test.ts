import { describe, expect, test } from 'vitest';
import { MAX_NESTING, MAX_TAGS } from '../../../../src/server/feeds/parsing/limits.ts';
import { parseFeed } from '../../../../src/server/feeds/parsing/parse-feed.ts';
import { rss } from '../support.ts';

const ADDRESS = 'https://feeds.example/wire/all.xml';
const ATOM = 'http://www.w3.org/2005/Atom';

const parse = (text, url = ADDRESS) => parseFeed(Buffer.from(text), url, 'text/html');
const first = (text) => parse(text).items[0];
const titles = (text) => parse(text).items.map(({ title }) => title);
const atom = (entry, attributes = '') =>
  `<feed xmlns="${ATOM}" ${attributes}><entry>${entry}</entry></feed>`;

describe('formats', () => {
  const day = '2025-06-09T08:00:00Z';
  const link = 'https://wire.example/1';

  test.each(
    Object.entries({
      'RSS 2.0': rss({
        guid: link,
        title: 'Patch',
        link,
        pubDate: day,
        description: 'Short',
        'content:encoded': 'Long',
      }),
      'RSS 1.0 with prefixes of its own': `
      <r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:s="http://purl.org/rss/1.0/"
        xmlns:d="http://purl.org/dc/elements/1.1/" xmlns:c="http://purl.org/rss/1.0/modules/content/">
      <s:channel><s:title>Wire</s:title></s:channel>
      <s:item rdf:about="${link}"><title xmlns="urn:other">Wrong</title><s:title>Patch</s:title><d:date>${day}</d:date>
      <s:description>Short</s:description><c:encoded>Long</c:encoded></s:item></r:RDF>`,
      'Atom 1.0': `<feed xmlns="${ATOM}"><title>Wire</title><entry><source><title>Wrong</title></source>
      <id>${link}</id><title>Patch</title><link rel="replies" href="/wrong"/><link href="${link}"/>
      <updated>2030-01-01T00:00:00Z</updated><published>${day}</published><summary>Short</summary>
      <content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">Lo<b>ng</b></div></content></entry></feed>`,
      'Atom 0.3': `<feed version="0.3" xmlns="http://purl.org/atom/ns#"><title>Wire</title><entry>
      <id>${link}</id><title mode="base64">${btoa('Patch')}</title><issued>${day}</issued>
      <summary type="text/html" mode="escaped">&lt;p>Short</summary><content>Long</content></entry></feed>`,
      'JSON Feed': JSON.stringify({
        version: 'https://jsonfeed.org/version/1.1',
        title: 'Wire',
        items: [
          null,
          {
            id: link,
            title: 'Patch',
            url: {},
            date_modified: day,
            summary: 'Short',
            content_html: '<p>Long',
          },
        ],
      }),
    }),
  )('%s', (_, text) => {
    expect(parse(text)).toEqual({
      title: 'Wire',
      items: [
        {
          guid: link,
          title: 'Patch',
          link,
          originalLink: null,
          date: new Date(day),
          labels: [],
          summary: 'Short',
          content: 'Long',
          markup: expect.stringMatching(/Lo(<b>)?ng/),
        },
      ],
    });
  });

  test('a feed without items is a feed', () => {
    expect(parse(rss())).toEqual({ title: 'Wire', items: [] });
  });
});

describe('broken XML', () => {
  const good = rss({ title: 'One' }, { title: 'Two' });

  test.each(
    Object.entries({
      'blank lines first': `\n\n  <?xml version="1.0"?>${good}`,
      'a warning first': `<br />\n<b>Warning</b>: it's <broken in <b>feed.php</b><br /><?xml version="1.0"?>${good}`,
      'an error page first': `<!DOCTYPE html><html><body>Notice</body></html>${good}`,
      'a cache note and a script last': `${good}<!-- cached --><script>if (a<b) go()</script>`,
      'a feed inside a comment': `<!-- ${rss({ title: 'Old' })} -->${good}`,
      'control characters': good.replace('One', 'O\x00n\x0b\x1be&#8;'),
      'tags in capitals': good.replaceAll('item', 'ITEM').replace('</title>', '</Title>'),
      'a tag that is never closed': good.replace('<item>', '<item><enclosure url=a.mp3><br>'),
      'a tag that was never opened': good.replace('<item>', '<item></p>'),
      'a comment that is never closed': good.replace('<item>', '<item><!-- note'),
      'CDATA that is never closed': good.replace('One', '<![CDATA[One'),
      'items that are never closed': good.replaceAll('</item>', ''),
      'a warning before JSON':
        'Notice: slow\n{"version": "https://jsonfeed.org/version/1", "items": [{"title": "One"}, {"title": "Two"}]}',
      'hundreds of line breaks': good.replace('<item>', `<item>${'<br>'.repeat(300)}`),
      'an unclosed channel': good.replace('</channel>', ''),
      'unescaped HTML': good.replace('<item>', "<item><description><p>a < b<li>it's</description>"),
      'tags named like JavaScript internals': good.replace(
        '<item>',
        '<item><constructor prototype="a">x</constructor><__proto__/>',
      ),
      'an end in the middle of an item': good.replace(
        '</channel></rss>',
        '<item><title>Three</title><link>ht',
      ),
    }),
  )('%s', (_, text) => {
    expect(titles(text)).toEqual(['One', 'Two']);
  });

  test('HTML entities are decoded, and bare ampersands stay', () => {
    const link = 'https://wire.example/?a=1&copy=2&reg=3';
    expect(
      first(rss({ title: 'AT&T & R&D&nbsp;&mdash; caf&eacute; &#146; &bogus;', link })),
    ).toMatchObject({
      title: 'AT&T & R&D — café ’ &bogus;',
      link,
    });
  });

  test('any number of entities is read', () => {
    expect(first(rss({ description: '&lt;b&gt;&amp;amp;&lt;/b&gt;'.repeat(30_000) })).summary).toBe(
      '&'.repeat(30_000),
    );
  });

  test('megabytes of inline image are no obstacle', () => {
    const description = `<![CDATA[“Look” <img src="data:image/png;base64,${'A'.repeat(9e6)}">]]>`;
    expect(first(rss({ description })).summary).toBe('“Look”');
  });

  test('entities that a DOCTYPE declares are never expanded', () => {
    const doctype = `<!DOCTYPE rss [<!ENTITY a "<rss>ha"><!ENTITY b "&a;&a;"><!ENTITY c SYSTEM "other.xml">]>`;
    expect(titles(doctype + rss({ title: '&b; &c;' }))).toEqual(['&b; &c;']);
  });

  test('too many tags and too much nesting are refused', () => {
    expect(() => parse(rss('<a>'.repeat(MAX_NESTING)))).toThrow(/nested deeper/);
    expect(() => parse(rss('<a/>'.repeat(MAX_TAGS)))).toThrow(/more than 500,000 tags/);
    expect(() => parse(rss('<a b="" c="" d=""/>'.repeat(70_000)))).toThrow(/200,000 attributes/);
    expect(() => parse(`{"items": [${'{},'.repeat(100_000)}{}]}`)).toThrow(/100,000 objects/);
  });
});

describe('titles', () => {
  test.each([
    ['The &lt;dialog&gt; element', 'The <dialog> element'],
    ['The &amp;lt;dialog&amp;gt; element', 'The <dialog> element'],
    ['<![CDATA[The <dialog> element]]>', 'The <dialog> element'],
    ['The &lt;br&gt; tag', 'The <br> tag'],
    ['The <dialog> element', 'The <dialog> element'],
    ['XSS by &lt;script&gt;alert(1)&lt;/script&gt;', 'XSS by <script>alert(1)</script>'],
    ['&lt;img src=x onerror=alert(1)&gt; again', '<img src=x onerror=alert(1)> again'],
    ['Versions &lt; 2.1 and &gt; 1.4', 'Versions < 2.1 and > 1.4'],
    ['A <em>real</em> flaw', 'A real flaw'],
    ['<![CDATA[A <a href="/x">real</a><br>flaw]]>', 'A real flaw'],
    ['&lt;![CDATA[Wrapped twice]]&gt;', 'Wrapped twice'],
    ['\n  Two\n  lines ', 'Two lines'],
    ['invoice\u202efdp.exe', 'invoicefdp.exe'],
    ['It\u0092s \u0093here\u0094\u0081', 'Its here'],
    ['0070', '0070'],
    ['1e3', '1e3'],
    ['true', 'true'],
  ])('%s', (title, text) => {
    expect(first(rss({ title })).title).toBe(text);
  });

  test('what Atom declares to be text is never read as HTML', () => {
    const escaped = '&lt;b&gt;&amp;amp;&lt;/b&gt;';
    expect(titles(atom(`<title type="text">${escaped}</title>`))).toEqual(['<b>&amp;</b>']);
    expect(titles(atom(`<title type="xhtml"><div>${escaped}</div></title>`))).toEqual([
      '<b>&amp;</b>',
    ]);
    expect(titles(atom(`<title type="html">${escaped}</title>`))).toEqual(['&']);
  });

  test('a number in JSON is text', () => {
    expect(first('{"version": "1", "items": [{"id": 7, "title": 2025}]}')).toMatchObject({
      guid: '7',
      title: '2025',
    });
  });
});

test.each([
  ['<h2>Lead</h2><p>One<br>two</p><ul><li>a<li>b</ul>', 'Lead\nOne\ntwo\na\nb'],
  ['<style>p{}</style><!-- a > b -->Text<script>if (a<b) x("<p>")</script>', 'Text'],
  ['<a title="a > b" href=/x>un</a>broken', 'unbroken'],
  [
    'A stray <script> in C:\\Users\\<name> from <a@b.example>',
    'A stray <script> in C:\\Users\\<name> from <a@b.example>',
  ],
  ['<p>Cut <strong>short <a href="https://wi', 'Cut short'],
  ['<code>&lt;b&gt;</code>', '<b>'],
  ['If a<b and c>d', 'If a<b and c>d'],
])('the body %s', (html, text) => {
  expect(first(rss({ description: `<![CDATA[${html}]]>` })).summary).toBe(text);
});

test('markup in CDATA that was escaped with it is still markup', () => {
  expect(first(rss({ description: '&lt;![CDATA[&lt;p&gt;Text&lt;/p&gt;]]&gt;' })).summary).toBe(
    'Text',
  );
});

test('an item that is only media takes its words from there', () => {
  const words = '<media:title>Talk</media:title><media:description>Slides</media:description>';
  expect(first(rss({ 'media:group': words }))).toMatchObject({ title: 'Talk', summary: 'Slides' });
});

describe('links', () => {
  test.each(['www.wire.example/?a=1&b=2', '<![CDATA[https://www.wire.example/?a=1&amp;b=2]]>'])(
    '%s is mended',
    (link) => {
      expect(first(rss({ link })).link).toBe('https://www.wire.example/?a=1&b=2');
    },
  );

  test('a relative one follows xml:base, then the site, then the feed', () => {
    const onSite = rss({ link: '/a' }).replace(
      '<item>',
      '<link>https://site.example/</link><item>',
    );

    expect(first(atom('<link xml:base="b/" href="c"/>', 'xml:base="/a/"')).link).toBe(
      'https://feeds.example/a/b/c',
    );
    expect(first(onSite).link).toBe('https://site.example/a');
    expect(first(rss({ link: '../a' })).link).toBe('https://feeds.example/a');
    expect(first(rss({ link: '//cdn.example/a' })).link).toBe('https://cdn.example/a');
  });

  test('it does not inherit the login of a private feed', () => {
    const [{ link }] = parse(rss({ link: '/a' }), 'https://me:secret@feeds.example/').items;
    expect(link).toBe('https://feeds.example/a');
  });

  test('a guid stands in only if it is a permalink', () => {
    expect(first(rss({ guid: 'https://wire.example/1' })).link).toBe('https://wire.example/1');
    expect(first(rss('<guid isPermaLink="false">https://wire.example/1</guid>')).link).toBeNull();
    expect(first(rss({ guid: '17' })).link).toBeNull();
  });

  test.each(['javascript:alert(1)', ' java\nscript:alert(1)', 'data:text/html,x', 'http://'])(
    '%j is none',
    (link) => {
      expect(first(rss({ link })).link).toBeNull();
    },
  );
});

describe('what is not a feed', () => {
  test.each([
    ['', 'empty'],
    [
      '<!doctype html><title>Just a moment…</title><p>Our <feed> is elsewhere',
      'web page (“Just a moment…”)',
    ],
    ['<?xml version="1.0"?><urlset></urlset>', 'sitemap'],
    ['<opml><body/></opml>', 'OPML'],
    ['<?xml version="1.0"?><Error>AccessDenied</Error>', 'other kind of XML'],
    ['{"error": "no"}', 'not a JSON Feed'],
    ['{"version": "1", "items": [', 'cut off'],
    ['<rss><channel><item><title>Ha', 'cut off'],
    ['%PDF-1.7', 'PDF'],
  ])('%s', (text, message) => {
    expect(() => parse(text)).toThrow(message);
  });

  test('a page offers the feed of its posts, not that of its comments', () => {
    const page = `<html><head><base href="/blog/">
      <link rel="alternate" type="application/json" href="/api">
      <link rel="alternate" type="application/rss+xml" title="Comments" href="c.xml">
      <LINK HREF='?feed=rss&amp;v=2' TYPE='application/rss+xml' REL='alternate' />`;

    expect(() => parse(page)).toThrow(
      expect.objectContaining({ feedUrl: 'https://feeds.example/blog/?feed=rss&v=2' }),
    );
  });
});
