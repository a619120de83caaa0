import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeLinks } from '../../../src/server/site/own-links.ts';

const links = (letters) => [...letters].map((label) => ({ label, url: `/${label}` }));
const merge = (base, mine, theirs) =>
  mergeLinks(links(base), links(mine), links(theirs))
    .map(({ label }) => label)
    .join('');

test.each([
  ['both add', 'a', 'ac', 'ab', 'abc'],
  ['one edits and one adds', 'ab', 'Ab', 'abc', 'Abc'],
  ['one removes and one adds', 'ab', 'abc', 'b', 'bc'],
  ['they reorder', 'ab', 'abc', 'ba', 'bac'],
  ['I reorder', 'ab', 'ba', 'abc', 'bac'],
  ['the same save twice', 'a', 'ab', 'ab', 'ab'],
])('%s', (_, base, mine, theirs, merged) => {
  expect(merge(base, mine, theirs)).toBe(merged);
});

test('no addition is lost and no removal undone, and alone my list stands as it is', async () => {
  const list = fc.shuffledSubarray([...'abcdef']).map((letters) => letters.join(''));

  await fc.assert(
    fc.property(list, list, list, (base, mine, theirs) => {
      const wanted = [...'abcdef'].filter((link) =>
        base.includes(link)
          ? mine.includes(link) && theirs.includes(link)
          : (mine + theirs).includes(link),
      );
      expect([...merge(base, mine, theirs)].sort()).toEqual(wanted);
      expect(merge(base, mine, base)).toBe(mine);
    }),
    { seed: 21, numRuns: 500 },
  );
});
