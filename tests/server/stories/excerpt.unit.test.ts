import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { excerptOf } from '../../../src/server/stories/excerpt.ts';

const SENTENCE =
  'The U.S. arm of Parcelwick Inc. says that a supplier copied its reporting database for a test.';

test.each([
  ['a short text stays whole', 'It leaked.\nNobody noticed.', 'It leaked. Nobody noticed.'],
  ['a long one ends with a sentence', `${SENTENCE} `.repeat(9), `${SENTENCE} ${SENTENCE}`],
  ['a sentence that the feed cut off goes', `${SENTENCE} The copy was then […]`, SENTENCE],
  ['a whole one before the feed’s mark stays', 'It leaked. [...]', 'It leaked.'],
  ['a lone cut-off sentence says so', 'The copy was then [...]', 'The copy was then…'],
  ['a long sentence is cut between words', 'leak '.repeat(99), `${'leak '.repeat(56).trim()}…`],
])('%s', (_, content, excerpt) => {
  expect(excerptOf(content)).toBe(excerpt);
});

test('any text gives at most 280 whole characters', async () => {
  const piece = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom('. A', ' ', '😀'.repeat(99)),
  );

  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
      const excerpt = excerptOf(pieces.join(''));

      expect(excerpt.isWellFormed()).toBe(true);
      expect([...new Intl.Segmenter().segment(excerpt)].length).toBeLessThanOrEqual(280);
    }),
    { seed: 4 },
  );
});
