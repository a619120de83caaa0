import { expect, test } from 'vitest';
import { readRecord } from '../../../src/server/vulnerabilities/records/read-record.ts';
import { cvss, english, officialRecord, ssvc } from '../../support/cve-records.ts';

const ID = 'CVE-2025-4411';
const read = (cna?, cisa?) => readRecord(ID, officialRecord(ID, cna, cisa)).record;

const versionsOf = (versions, defaultStatus?) =>
  read({ affected: [{ product: 'Spoolwright', versions, defaultStatus }] }).affected[0];
const affected = (version, rest = {}) => ({ version, status: 'affected', ...rest });
const unaffected = (version, rest = {}) => ({ version, status: 'unaffected', ...rest });
const fixAt = (at) => ({ at, status: 'unaffected' });
const [BAD, GOOD] = ['a1'.repeat(20), 'b2'.repeat(20)];

// biome-ignore format: a row for each case
test.each([
  ['a bound with nothing known beyond it', [affected('0', { lessThan: '2.1' })], undefined, ['before 2.1'], []],
  ['a bound beyond which all is unaffected', [affected('2.0', { lessThan: '2.1' })], 'unaffected', ['from 2.0 before 2.1'], ['2.1']],
  ['a bound beyond which all is affected', [affected('unspecified', { lessThan: '2.1' })], 'affected', ['before 2.1'], []],
  ['an inclusive bound', [affected('*', { lessThanOrEqual: '2.1' })], 'unaffected', ['2.1 and earlier'], []],
  ['a bound that starts another range', [affected('1.0', { lessThan: '2' }), affected('2.0', { lessThan: '2.10' })], 'unaffected', ['from 1.0 before 2', 'from 2.0 before 2.10'], ['2.10']],
  ['a build number as the bound', [affected('13.0', { lessThan: '92.21', versionType: 'patch' })], 'unaffected', ['13.0 before 92.21'], []],
  ['prose', [affected('5.6 and older'), affected('n/a')], 'unaffected', ['5.6 and older'], []],
  ['unsorted changes', [affected('2.0', { lessThan: '2.*', changes: [fixAt('2.10.3'), fixAt('2.5.2'), { at: '2.10.0', status: 'affected' }] })], undefined, ['from 2.0 before 2.5.2', 'from 2.10.0 before 2.10.3'], ['2.5.2', '2.10.3']],
  ['a change beyond the range', [affected('r34', { lessThanOrEqual: 'r40', changes: [fixAt('r41')] })], undefined, ['r34 through r40'], ['r41']],
  ['hotfixes', [affected('7.0', { lessThan: '7.9', changes: [fixAt('7.1-h2'), fixAt('7.4-h1')] })], undefined, ['from 7.0 before 7.9, unless fixed'], ['7.1-h2', '7.4-h1']],
  ['only what is unaffected', [unaffected('0', { lessThan: '1.6' }), unaffected('3.1.4', { lessThanOrEqual: '3.1.*' }), unaffected('4.0', { lessThan: '*' })], 'affected', [], ['3.1.4', '4.0']],
  ['a series that was never affected', [unaffected('1.0', { lessThan: '1.*' }), unaffected('2.4.0', { lessThanOrEqual: '2.4.*' })], 'affected', [], []],
  ['commits', [affected(BAD, { lessThan: GOOD, versionType: 'git' })], 'unaffected', ['from commit a1a1a1a1a1a1 before commit b2b2b2b2b2b2'], ['commit b2b2b2b2b2b2']],
])('versions: %s', (_, entries, defaultStatus, versions, fixed) => {
  expect(versionsOf(entries, defaultStatus)).toMatchObject({ versions, fixed, others: defaultStatus ?? 'unknown' });
});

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

test('a version that is called fixed is unaffected by the schema’s own algorithm', () => {
  const random = seeded(7);
  const status = () => ['affected', 'unaffected', 'unknown'][random(3)];
  let fixes = 0;

  for (let round = 0; round < 500; round++) {
    // Entries are disjoint, as the schema asks, and often touch.
    let next = 1 + random(3);
    const ranges = Array.from({ length: 1 + random(4) }, () => {
      const [from, to] = [next, next + 2 + random(4)];
      const isInclusive = random(3) === 0;
      next = to + Number(isInclusive) + random(2);
      const changes = random(3) === 0 ? [{ at: from + 1, status: status() }] : [];
      return { from, to, isInclusive, status: status(), changes };
    });
    const others = status();
    const statusOf = (n) => {
      const range = ranges.find(({ from, to, isInclusive }) => n >= from && n < to + +isInclusive);
      return range?.changes.findLast(({ at }) => at <= n)?.status ?? range?.status ?? others;
    };

    const entries = ranges.map(({ from, to, isInclusive, changes, status }) => ({
      version: `1.${from}`,
      [isInclusive ? 'lessThanOrEqual' : 'lessThan']: `1.${to}`,
      status,
      changes: changes.map((change) => ({ ...change, at: `1.${change.at}` })),
    }));
    for (const version of versionsOf(entries, others).fixed) {
      expect(statusOf(Number(version.slice(2))), JSON.stringify(entries)).toBe('unaffected');
      fixes++;
    }
  }
  expect(fixes).toBeGreaterThan(100);
});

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
