import { expect, test } from 'vitest';
import { cleanUrl, trackingParameters } from '../../src/lib/clean-url.ts';

test.each([
  ['https://a.example/p?utm_source=rss&utm_medium=rss', 'https://a.example/p'],
  ['https://a.example/p?id=7&fbclid=x#part', 'https://a.example/p?id=7#part'],
  ['https://a.example/p?UTM_Campaign=x&q=a%20b+c&flag', 'https://a.example/p?q=a%20b+c&flag'],
  ['https://a.example/p?utm_source=a&amp;utm_medium=b', 'https://a.example/p'],
  ['https://a.example/p?ref=main&source=kernel', 'https://a.example/p?ref=main&source=kernel'],
  ['https://a.example/#/route?utm_source=x', 'https://a.example/#/route?utm_source=x'],
  ['not an address', 'not an address'],
])('%s becomes %s', (url, cleaned) => {
  expect(cleanUrl(url)).toBe(cleaned);
});

test('names each tracking parameter once', () => {
  expect(trackingParameters('https://a.example/?gclid=1&page=2&gclid=3&utm_term')).toEqual([
    'gclid',
    'utm_term',
  ]);
});
