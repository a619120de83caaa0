import { expect, test } from 'vitest';
import { cleanReports, MAX_REPORTS_PER_FETCH } from '../../../src/server/feeds/clean-reports.ts';
import { parseFeed } from '../../../src/server/feeds/parsing/parse-feed.ts';
import { article, rss } from './support.ts';

const NOW = new Date('2026-01-01T00:00:00Z');
const cdata = (html) => `<![CDATA[${html}]]>`;
const clean = (...items) =>
  cleanReports(parseFeed(Buffer.from(rss(...items)), 'https://wire.example/', null).items, NOW);
const cleanOne = (changes) => clean(article(1, changes))[0];

test.each([
  [
    '<p>Patch now.</p><p>The post <a href="/1">Headline</a> appeared first on <a href="/">Wire</a>.</p>',
    'Patch now.',
  ],
  [
    'The post office was hit [&#8230;] The post Headline appeared first on Wire .',
    'The post office was hit…',
  ],
  ['<p>The post Headline first appeared on Wire.</p>', ''],
  ['Patch now. The post Headline appeared first…', 'Patch now.'],
  ['Patch now. [...]', 'Patch now.'],
  ['Patch now&hellip; <a href="/1">Continue reading <span>Headline</span> →</a>', 'Patch now…'],
  ['<p>Patch now.</p><a href="/1">Read more »</a>', 'Patch now.'],
  ['<h2>Summary</h2><p>Patch now.</p>', 'Patch now.'],
  ['Attackers could read more', 'Attackers could read more'],
  ['The malware appeared first on a forum.', 'The malware appeared first on a forum.'],
])('the excerpt of %s', (html, excerpt) => {
  expect(cleanOne({ description: cdata(html) }).content).toBe(excerpt);
});

test('a written summary is preferred to the text, and a cut one is not', () => {
  const text =
    'A long account of how the intrusion began, spread and was finally noticed by staff.';
  const written = 'An editor sums the whole thing up in a sentence that stands for itself.';

  expect(cleanOne({ description: written, 'content:encoded': text }).content).toBe(written);
  expect(
    cleanOne({ description: `${text.slice(0, 70)} […]`, 'content:encoded': text }).content,
  ).toBe(text);
});

test('text is cut to 2 KB between characters, after its CVE ids were found', () => {
  const { content, cves } = cleanOne({ description: `${'🔒'.repeat(3000)} CVE-2025-4321` });

  expect(content).toBe(`${'🔒'.repeat(511)}…`);
  expect(cves).toEqual(['CVE-2025-4321']);
});

test('links lose their tracking', () => {
  expect(cleanOne({ link: 'https://wire.example/1?utm_source=rss&amp;p=2' }).link).toBe(
    'https://wire.example/1?p=2',
  );
  expect(cleanOne({ 'feedburner:origLink': 'https://own.example/1' }).link).toBe(
    'https://own.example/1',
  );
});

test.each([undefined, 'soon', '2026-01-01T00:00:01Z', 'Thu, 01 Jan 1970 00:00:00 GMT'])(
  'the date %s becomes the time first seen',
  (pubDate) => {
    expect(cleanOne({ pubDate }).publishedAt).toEqual(NOW);
  },
);

test('an item without a title gets its first sentence or its address, and an empty one is dropped', () => {
  const items = clean(
    { description: 'Version 2.1 closes a hole in sign-in. Update today.' },
    { link: 'https://www.wire.example/1' },
    { guid: '3' },
  );
  expect(items.map(({ title }) => title)).toEqual([
    'wire.example/1',
    'Version 2.1 closes a hole in sign-in.',
  ]);
});

test('an item that is listed twice is kept once', () => {
  expect(clean(article(1), article(2), article(1))).toHaveLength(2);
});

test('of a very long feed the newest are kept, wherever they stand', () => {
  const items = clean(
    ...Array.from({ length: MAX_REPORTS_PER_FETCH + 2 }, (_, number) => article(number)),
  );
  expect([items.length, items[0].title]).toEqual([MAX_REPORTS_PER_FETCH, 'Headline 2']);
});
