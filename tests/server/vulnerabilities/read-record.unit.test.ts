import { expect, test } from 'vitest';
import { readRecord } from '../../../src/server/vulnerabilities/records/read-record.ts';
import { cvss, english, officialRecord, ssvc } from '../../support/cve-records.ts';

const ID = 'CVE-2025-4411';
const read = (cna?, cisa?) => readRecord(ID, officialRecord(ID, cna, cisa)).record;

const affected = (version) => ({ version, status: 'affected' });

test('the score is the publisher’s newest, else CISA’s, and says whose it is', () => {
  const cisa = { metrics: [cvss(9.8), ssvc('PoC')] };
  const own = read({ metrics: [cvss(5, 'cvssV2_0'), cvss(8.7, 'cvssV4_0'), cvss(11)] }, cisa);

  expect([own.cvss, ...own.otherScores]).toMatchObject([
    { score: 8.7, version: '4.0', source: 'inkmarsh' },
    { score: 5, version: '2.0' },
    { score: 9.8, source: 'CISA' },
  ]);
  expect(read({}, cisa)).toMatchObject({
    cvss: { score: 9.8, version: '3.1', source: 'CISA' },
    ssvc: { exploitation: 'poc', technicalImpact: 'total', decidedOn: '2025-06-30' },
  });
  expect(read().cvss).toBeNull();
});

test('n/a is no product, and CISA’s list stands in for it', () => {
  const nothing = { affected: [{ vendor: 'n/a', product: 'n/a', versions: [affected('n/a')] }] };

  expect(read(nothing).affected).toEqual([]);
  expect(read(nothing, { affected: [{ vendor: 'acme', product: 'mail' }] })).toMatchObject({
    affected: [{ product: 'mail' }],
    affectedSource: 'CISA',
  });
});

test('hundreds of products are kept, and those beyond the limit are counted', () => {
  const products = (length) =>
    Array.from({ length }, (_, n) => ({ product: `Model ${n}`, versions: [affected('1.0')] }));

  expect(read({ affected: products(400) }).affected).toHaveLength(400);
  const huge = read({ affected: products(5000) });
  expect(huge.affected.length + huge.omittedProducts).toBe(5000);
  expect(JSON.stringify(huge).length).toBeLessThan(110_000);
});

test('references are web addresses, the advisory first, and the text is the English one', () => {
  const record = read({
    descriptions: [{ lang: 'de', value: 'Ein Fehler.' }, ...english('A flaw.')],
    references: [
      { url: 'javascript:alert(1)', tags: ['vendor-advisory'] },
      { url: 'https://blog.example/a' },
      { url: 'https://support.inkmarsh.example/b' },
      { url: 'https://psirt.example/c', tags: ['patch', 'vendor-advisory'] },
      { url: 'https://blog.example/a' },
    ],
  });

  expect(record.description).toBe('A flaw.');
  expect(record.references.map(({ kind }) => kind)).toEqual(['advisory', 'vendor', 'other']);
});

function seeded(seed: number) {
  let state = seed;
  return (below: number) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}

test('a damaged record is read or called malformed, and what is read can be stored', () => {
  const random = seeded(11);
  const junk = [null, 7, '', 'a\0\ud800', [], {}, [null], 'x'.repeat(9000)];
  const damage = (value) => {
    if (random(25) === 0) return junk[random(junk.length)];
    if (Array.isArray(value)) return value.map(damage);
    if (typeof value !== 'object') return value;
    return Object.fromEntries(Object.entries(value).map(([key, own]) => [key, damage(own)]));
  };
  const whole = officialRecord(ID, { metrics: [cvss(7.5)] }, { metrics: [ssvc('active')] });

  const readings = Array.from({ length: 500 }, () => readRecord(ID, damage(whole)));

  expect(new Set(readings.map(({ state }) => state))).toEqual(new Set(['published', 'malformed']));
  expect(JSON.stringify(readings)).not.toMatch(/\\u0000|\\ud800|x{5000}/);
});
