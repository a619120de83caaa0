import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { identityOf, matchReports } from '../../../src/server/feeds/identity.ts';

function item(number, changes = {}) {
  const facts = {
    guid: `http://wire.example/?p=${number}`,
    link: `https://wire.example/${number}`,
    title: `Headline ${number}`,
    text: `Text ${number}`,
    date: new Date(number * 1e6),
    ...changes,
  };
  return { number, identity: identityOf(facts) };
}

/** For each incoming item, the number of the known item that it is, or "new". */
function recognise(incoming, known) {
  const matches = matchReports(incoming, known);
  return incoming.map((one) => matches.get(one)?.number ?? 'new');
}

const later = new Date(9e9);
const rewritten = { title: 'Other', text: 'Other' };

describe('the same item', () => {
  test.each([
    ['all but guid and link is edited', {}, { ...rewritten, date: later }],
    [
      'its addresses move to https',
      { link: 'http://wire.example/1' },
      { ...rewritten, date: later, guid: 'https://wire.example/?p=1' },
    ],
    ['its slug changes with its title', {}, { title: 'Other', link: 'https://wire.example/other' }],
    [
      'all but its guid and exact time changes',
      {},
      { ...rewritten, link: 'https://wire.example/x' },
    ],
    ['guid and date are new on every fetch', {}, { guid: 'random', date: later }],
    ['its guid is new and its title edited', {}, { guid: 'random', title: 'Other' }],
    [
      'its tracking changes',
      { guid: null },
      { guid: null, ...rewritten, link: 'https://wire.example/1/?utm_term=2' },
    ],
    [
      'it has only a link, and is edited',
      { guid: null, date: null },
      { guid: null, date: null, ...rewritten },
    ],
    [
      'it has neither guid nor link, and its text is edited',
      { guid: null, link: null },
      { guid: null, link: null, text: 'Other' },
    ],
    [
      'it has neither, and its title is edited',
      { guid: null, link: null },
      { guid: null, link: null, title: 'Other' },
    ],
    ['the site moves', {}, { guid: 'https://new.example/1', link: 'https://new.example/1' }],
  ])('when %s', (_, before, now) => {
    expect(recognise([item(1, now), item(2)], [item(1, before), item(2)])).toEqual([1, 2]);
  });
});

describe('different items', () => {
  test.each([
    ['a guid', { guid: 'same' }],
    ['a link', { link: 'https://wire.example/status' }],
    ['a title', { title: 'Weekly update' }],
    ['a link and a title', { link: 'https://wire.example/status', title: 'Outage' }],
    ['a guid and a link', { guid: 'same', link: 'https://wire.example/' }],
    [
      'a link and a date, without guids',
      { guid: null, link: 'https://wire.example/', date: later },
    ],
    ['a text and a date', { text: 'See the site.', date: later }],
    ['all but their guid and link', { title: 'Advisory', text: 'See the site.', date: later }],
  ])('that share %s stay apart as the feed moves on', (_, shared) => {
    const items = (...numbers) => numbers.map((number) => item(number, shared));

    expect(recognise(items(2, 1), items(1))).toEqual(['new', 1]);
    expect(recognise(items(3, 2), items(1, 2))).toEqual(['new', 2]);
  });

  test.each([{ guid: 'same' }, { link: 'https://wire.example/latest' }])(
    'that take turns with %o stay apart',
    (shared) => {
      expect(recognise([item(2, shared)], [item(1, shared)])).toEqual(['new']);
    },
  );

  const day = new Date('2025-07-20');

  test.each([
    { guid: '1', date: day },
    { guid: '1', text: 'Click to read' },
    { link: 'https://wire.example/latest', date: day },
  ])('that follow each other with %o stay apart', (shared) => {
    expect(recognise([item(2, shared)], [item(1, shared)])).toEqual(['new']);
  });

  test.each([day, new Date(1234e3)])('stay apart where a guid is a position, on %s', (date) => {
    const now = [item(2, { guid: '1', date }), item(1, { guid: '2', date })];
    expect(recognise(now, [item(1, { guid: '1', date })])).toEqual(['new', 1]);
  });
});

test('a feed that is read again in any order brings nothing new, however much its items share', async () => {
  const few = (...values) => fc.constantFrom(...values);
  const facts = fc.record({
    guid: few(null, 'a', 'b'),
    link: few(null, 'https://a.example/', 'https://b.example/'),
    title: few('A', 'B'),
    text: few('', 'A', 'B'),
    date: few(null, later),
  });

  await fc.assert(
    fc.property(fc.array(facts), (feed) => {
      const known = feed.map((changes, number) => item(number, changes));
      const matches = matchReports(known.toReversed(), known);

      expect(new Set(matches.values()).size).toBe(known.length);
      for (const [one, match] of matches) expect(match.identity).toEqual(one.identity);
    }),
    { seed: 4 },
  );
});
