import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findUnsourced, read } from '../../../src/server/checks/facts/compare.ts';
import { findDisagreements } from '../../../src/server/checks/facts/disagreements.ts';
import { daysMeantBy } from '../../../src/server/checks/facts/facts.ts';
import { entriesFor } from '../../../src/server/checks/facts/related-kev.ts';

const source = (text: string, name = 'Wire') => ({ ...read(text), name, url: null });
const unsourced = (ours: string, theirs: string) =>
  findUnsourced(ours, [], [source(theirs)]).map(({ text }) => text);

const SAME = ['5.1M', '5,100,000', 'over five million', '5.1 million', '5m+'];

test.each(SAME.flatMap((ours) => SAME.map((theirs) => [ours, theirs])).filter(([a, b]) => a < b))(
  '%s and %s agree',
  (one, other) => {
    expect(unsourced(`It hit ${one} people.`, `Data of ${other} customers leaked.`)).toEqual([]);
    expect(unsourced(`It hit ${other} people.`, `Data of ${one} customers leaked.`)).toEqual([]);
  },
);

test.each([
  ['It fixes 9 flaws.', 'The update closes nine flaws.'],
  ['Version 4 of the action checks forks.', 'Use v4 now. Five actions check forks.'],
  ['Two dozen banks were hit.', 'It reached 24 banks.'],
  ['Half a million records leaked.', 'Some 500,000 records were taken.'],
  ['Nearly 30,000 staff.', 'All 28,000 employees.'],
  ['It cost £29m.', 'Losses were 29 million pounds.'],
  ['That is 40% of them.', 'A share of 40.2 per cent.'],
  ['The flood peaked at 7.3Tbps.', 'It reached 7.3 Tbps.'],
  ['Patched on 3 June.', 'The fix came on Jun. 3rd, 2031.'],
  ['Update to 7.1.', 'Versions before 7.1.0 are affected.'],
  ['Update to v7.1.4.', 'Fixed in version 7.1.4-2.'],
  ['A zero-day bypasses two-factor login, 24/7.', 'Nothing with numbers.'],
  [
    'They said “we have … no evidence of [the] misuse”.',
    '"We have, so far, no evidence of its misuse."',
  ],
  ['It scores 8.5 out of 10.', 'Its CVSS score is 8.5.'],
  ['One in four firms paid.', 'Some 26% of the victims paid.'],
  ['About 65% paid.', 'Two-thirds of the victims paid.'],
  ['A third flaw was found in the first half of the year.', 'Nothing with numbers.'],
  ['It lists 150-odd plugins.', 'There are 156 plugins.'],
  ['The fix came five days later.', 'Reported on May 30, it was fixed on June 4.'],
  ['Block 203.0.113.7.', 'It calls 203.0.113[.]7.'],
  ['It recalls Log4Shell.', 'Nothing of the kind.'],
  ['The so-called “ghost keys” are back.', 'Nothing of the kind.'],
  ["It's the vendors' fault, and it isn't fixed.", 'Nothing of the kind.'],
])('“%s” follows from “%s”', (ours, theirs) => {
  expect(unsourced(ours, theirs)).toEqual([]);
});

test.each([
  ['It hit 5.7 million people.', 'Data of 5.1M people leaked.', '5.7 million'],
  ['It hit over six million people.', 'Data of 5.1M people leaked.', 'over six million'],
  ['It hit 5.1 billion people.', 'Data of 5.1M people leaked.', '5.1 billion'],
  ['It cost $29m.', 'It cost £29m.', '$29m'],
  ['It fixes seven flaws.', 'It closes nine flaws. Support lasts seven years.', 'seven'],
  ['40% were hit.', '40 firms were hit.', '40%'],
  ['Update to 10.4.2.', 'Fixed in 10.4.21.', '10.4.2'],
  ['It scores 9.8.', 'It scores 8.8.', '9.8'],
  ['See CVE-2031-10534.', 'Tracked as CVE-2031-10533.', 'CVE-2031-10534'],
  ['Update to 2.2.', 'Fixed in 2.20.', '2.2'],
  ['Two-thirds paid.', 'Some 26% of the victims paid.', 'Two-thirds'],
  ['The fix came nine days later.', 'Reported on May 30, it was fixed on June 4.', 'nine'],
  ['Block 203.0.131[.]7.', 'It calls 203.0.113[.]7.', '203.0.131[.]7'],
  [`Its hash is ${'ab12'.repeat(8)}.`, `MD5: ${'ab21'.repeat(8)}`, 'ab12'.repeat(8)],
  ['Look for dropwhisk9.aspx.', 'It writes dropwhisk0.aspx.', 'dropwhisk9'],
  ['It says it has “low confidence”.', 'We have high confidence.', 'low confidence'],
  ['Install KB5031356.', 'Install KB5031365.', 'KB5031356'],
  ['Patched on June 4.', 'Patched on June 3 for 4 products.', 'June 4'],
  [
    'They saw “no sign of any misuse”.',
    'They saw "some signs of misuse".',
    'no sign of any misuse',
  ],
])('“%s” does not follow from “%s”', (ours, theirs, fact) => {
  expect(unsourced(ours, theirs)).toEqual([fact]);
});

test('the nearest passage is the one with the figure that was meant', () => {
  const article = source(
    'The courier has 900 vans. Door codes of 5.1 million customers leaked. It is sorry.',
  );
  const [{ nearest }] = findUnsourced(
    'The courier lost data on 4.2 million customers.',
    [],
    [article],
  );

  expect(nearest.text).toBe('Door codes of 5.1 million customers leaked.');
});

test('the nearest passage to an id with swapped digits has the id that was meant', () => {
  const theirs =
    'A local user gets root through the cache with CVE-2031-4100. This is CVE-2031-4257.';
  const ours = 'CVE-2031-4275 gives a local user root through the cache.';

  expect(findUnsourced(ours, [], [source(theirs)])[0].nearest.fact).toBe('CVE-2031-4257');
});

test('a long passage is cut around the figure', () => {
  const article = source(`${'Again and again, '.repeat(30)}it lost data on 5.1 million customers.`);
  const [{ nearest }] = findUnsourced('It lost 4.2 million customers.', [], [article]);

  expect(nearest.text).toMatch(/^….*5\.1 million customers\.$/);
});

test('a report’s “Monday” and “yesterday” are dates', () => {
  const friday = new Date('2031-06-06T10:00:00Z');

  expect(daysMeantBy('Found on Monday, fixed yesterday.', friday)).toEqual([
    '2031-06-06',
    '2031-06-05',
    '2031-06-02',
  ]);
});

test.each([
  ['Phishing Framework Powers Scam Sites', []],
  ['Android Framework flaw exploited', ['Framework']],
  ['Attacks on Windchill begin', ['Windchill']],
])('the catalogue’s entries for “%s” are %j', (headline, products) => {
  const entries = [
    { vendor: 'Android', product: 'Framework' },
    { vendor: 'PTC', product: 'Windchill' },
  ];
  expect(entriesFor(headline, entries).map(({ product }) => product)).toEqual(products);
});

test('no text has a fact that it lacks itself', async () => {
  const word = fc.oneof(
    fc.constantFrom(
      ...'over nine million v2.1 June % $ CVE-2031-1234 flaws . , “ ” - k a half 3.4.5'.split(' '),
    ),
    fc.nat(99_999).map(String),
  );
  await fc.assert(
    fc.property(fc.array(word, { maxLength: 25 }), fc.constantFrom(' ', ''), (words, gap) => {
      expect(unsourced(words.join(gap), words.join(gap))).toEqual([]);
    }),
    { seed: 22, numRuns: 500 },
  );
});

test('outlets disagree where they count the same thing differently, and not where one rounds', () => {
  const figures = (other: string) =>
    findDisagreements([
      source('The parser has more than 127 million weekly downloads on npm.'),
      source(`On npm the parser sees ${other}.`, 'Post'),
    ]).map(({ sides }) => sides.map(({ figure }) => figure));

  expect(figures('150M weekly downloads')).toEqual([['more than 127 million', '150M']]);
  expect(figures('over 100 million weekly downloads')).toEqual([]);
  expect(figures('150 million lines changed, with weekly downloads rising')).toEqual([]);
});
