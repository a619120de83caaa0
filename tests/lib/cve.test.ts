import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findCves, matchCves, parseCve } from '../../src/lib/cve.ts';

test.each([
  ['cve-2024-3400 and CVE‑2024‑3400', ['CVE-2024-3400']],
  [
    'CVE–2024–3400, CVE 2024 21887, CVE-2024- 3401',
    ['CVE-2024-3400', 'CVE-2024-21887', 'CVE-2024-3401'],
  ],
  ['CVE-2024-3400/CVE-2023-4966', ['CVE-2024-3400', 'CVE-2023-4966']],
  ['CVE-2024-3400/3401/-3402', ['CVE-2024-3400', 'CVE-2024-3401', 'CVE-2024-3402']],
  ['CVE-2023-4966/2024-3400/3401', ['CVE-2023-4966', 'CVE-2024-3400', 'CVE-2024-3401']],
  ['https://example.com/CVE-2024-3400/20240412', ['CVE-2024-3400']],
  ['https://example.com/CVE-2024-3400/2024', ['CVE-2024-3400']],
  ['CVE-2024-3400/2024-04-12', ['CVE-2024-3400']],
  ['CVE-2024-340, CVE-24-3400, XCVE-2024-3400, CVE-2024-123456789', []],
])('%s', (text, ids) => {
  expect(findCves(text)).toEqual(ids);
});

test('only a text that is one id parses', () => {
  expect(parseCve('cve-2024-3400')).toBe('CVE-2024-3400');
  expect(parseCve('CVE-2024-3400/3401')).toBeUndefined();
});

test('matches are well-formed ids, in order and never overlapping', async () => {
  const piece = fc.constantFrom('CVE-2024-3400', 'cve', '-', '/', '2023', '12345', ' ', '‑', 'x');

  await fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join('');
      let previousEnd = 0;

      for (const { id, start, end } of matchCves(text)) {
        expect(parseCve(id)).toBe(id);
        expect(start).toBeGreaterThanOrEqual(previousEnd);
        expect(text.slice(start, end).endsWith(id.slice(9))).toBe(true);
        previousEnd = end;
      }
    }),
    { seed: 4, numRuns: 500 },
  );
});
