import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findAffected, findFixes } from '../../../src/server/vulnerabilities/records/prose.ts';
import { readRecord } from '../../../src/server/vulnerabilities/records/read-record.ts';
import { compare, readVersion } from '../../../src/server/vulnerabilities/records/version-order.ts';
import { adviceOn } from '../../../src/ui/cve/advice.ts';
import { english, officialRecord } from '../../support/cve-records.ts';

const ID = 'CVE-2025-4411';
const read = (cna?, cisa?) => readRecord(ID, officialRecord(ID, cna, cisa)).record;
const listing = (versions, defaultStatus?, product = 'Spoolwright') => ({
  product,
  versions,
  defaultStatus,
});

function recordOf(versions, defaultStatus?, { text = 'A flaw.', cisa = undefined } = {}) {
  const cna = { affected: [listing(versions, defaultStatus)], descriptions: english(text) };
  return read(cna, cisa && { affected: [cisa] });
}
const versionsOf = (...given: Parameters<typeof recordOf>) => recordOf(...given).affected[0];
const advice = (record) => adviceOn({ record, recordStatus: null });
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
  ['a build number as the bound', [affected('13.0', { lessThan: '92.21', versionType: 'patch' })], 'unaffected', ['13.0 before 92.21'], ['13.0-92.21']],
  ['prose', [affected('5.6 and older'), affected('n/a')], 'unaffected', ['5.6 and older'], []],
  ['unsorted changes', [affected('2.0', { lessThan: '2.*', changes: [fixAt('2.10.3'), fixAt('2.5.2'), { at: '2.10.0', status: 'affected' }] })], undefined, ['from 2.0 before 2.5.2', 'from 2.10.0 before 2.10.3'], ['2.5.2', '2.10.3']],
  ['a change beyond the range', [affected('r34', { lessThanOrEqual: 'r40', changes: [fixAt('r41')] })], undefined, ['r34 through r40'], ['r41']],
  ['hotfixes', [affected('7.0', { lessThan: '7.9', changes: [fixAt('7.1-h2'), fixAt('7.4-h1')] })], undefined, ['from 7.0 before 7.9, unless fixed'], ['7.1-h2', '7.4-h1']],
  ['only what is unaffected', [unaffected('0', { lessThan: '1.6' }), unaffected('3.1.4', { lessThanOrEqual: '3.1.*' }), unaffected('4.0', { lessThan: '*' })], 'affected', [], ['3.1.4', '4.0']],
  ['a series that was never affected', [unaffected('1.0', { lessThan: '1.*' }), unaffected('2.4.0', { lessThanOrEqual: '2.4.*' })], 'affected', [], []],
  ['a sign in the bound', [affected('n/a', { lessThanOrEqual: '<= 3.1.2', changes: [fixAt('3.1.3')] })], 'unaffected', ['3.1.2 and earlier'], ['3.1.3']],
  ['an inclusive sign in an exclusive bound', [affected('0', { lessThan: '<=3.1.2' })], 'unaffected', ['3.1.2 and earlier'], []],
  ['short pre-releases', [affected('3.13.0b1', { lessThan: '3.13.0' }), affected('11.0.0-M1', { lessThan: '11.0.0' })], 'unaffected', ['from 3.13.0b1 before 3.13.0', 'from 11.0.0-M1 before 11.0.0'], ['3.13.0', '11.0.0']],
  ['commits', [affected(BAD, { lessThan: GOOD, versionType: 'git' })], 'unaffected', ['from commit a1a1a1a1a1a1 before commit b2b2b2b2b2b2'], ['commit b2b2b2b2b2b2']],
])('versions: %s', (_, entries, defaultStatus, versions, fixed) => {
  expect(versionsOf(entries, defaultStatus)).toMatchObject({ versions, fixed });
});

const below = (from, lessThan, rest = {}) => affected(from, { lessThan, ...rest });
const through = (from, lessThanOrEqual, rest = {}) => affected(from, { lessThanOrEqual, ...rest });
const breakAt = (at) => ({ changes: [{ at, status: 'affected' }] });
const UNCLEARED = { fixed: [], unaffected: [], others: 'unknown' };

// biome-ignore format: a row for each case
test.each([
  ['a sound list', [below('2.0', '2.1')], { fixed: ['2.1'], others: 'unaffected', doubts: [] }],
  ['no start', [below('unspecified', '2.1')], { fixed: ['2.1'], doubts: [] }],
  ['two equal ends', [through('8.1.2', '8.1.2')], { ...UNCLEARED, versions: ['8.1.2'] }],
  ['two equal ends, exclusive', [below('8.1.2', '8.1.2')], { ...UNCLEARED, versions: ['before 8.1.2'], ends: [] }],
  ['a change before the start', [below('5.2.0', '5.2.9', { changes: [fixAt('5.1.7')] })], { ...UNCLEARED, versions: ['from 5.2.0 before 5.2.9'] }],
  ['no version', [affected('n/a')], { ...UNCLEARED, isUnstated: true }],
  ['version 0', [affected('0')], { ...UNCLEARED, isUnstated: true, versions: [] }],
  ['no entries', [], UNCLEARED],
  ['a range that runs backwards', [below('3.2', '2.9')], { ...UNCLEARED, versions: [], isUnstated: true }],
  ['releases that are called commits', [through('6,0,0', '6.0.17', { versionType: 'git', changes: [fixAt('6.0.18rc1')] })], { versions: ['6.0.0 through 6.0.17'], unaffected: [], fixed: ['6.0.18rc1'] }],
  ['a change at an inclusive end', [unaffected('1.0', { lessThanOrEqual: '2.0', ...breakAt('2.0') })], { versions: ['2.0'], unaffected: ['from 1.0 before 2.0'] }],
  ['a change at a pre-release', [unaffected('1.0', { lessThan: '2.0.0', ...breakAt('2.0.0-rc1') })], { versions: ['from 2.0.0-rc1 before 2.0.0'] }],
  ['an affected entry before an unaffected one', [below('1.0', '3.0'), unaffected('2.0', { lessThan: '2.5' })], { unaffected: [], fixed: ['3.0'] }],
  ['an exception before its range', [unaffected('2.0', { lessThan: '2.5' }), below('1.0', '3.0')], { unaffected: ['from 2.0 before 2.5'], versions: ['from 1.0 before 3.0, except from 2.0 before 2.5'] }],
  ['an entry that would clear all that follow', [unaffected('0', { lessThan: '*' }), below('1.0', '3.0')], { unaffected: [], versions: ['from 1.0 before 3.0'] }],
  ['an unspecified end', [below('2.0', 'unspecified')], { versions: ['2.0 and later'], fixed: [] }],
  ['a hotfix before the last fix', [below('11.1.0', '11.1.2-h3', { changes: [fixAt('11.1.2-h3'), fixAt('11.1.1-h1')] })], { unaffected: [], fixed: ['11.1.1-h1', '11.1.2-h3'] }],
  ['a bound within a wordy entry', [below('1.0', '2.1'), affected('<= 2.4')], { fixed: [], hasOpenRange: true }],
  ['words that can’t be read', [below('1.0', '2.1'), affected('Gen 5 and Gen 6 devices')], UNCLEARED],
  ['an address as the bound', [below('16.0.1', 'https://vendor.example/releases2')], UNCLEARED],
  ['commits, which clear no release', [below(BAD, GOOD)], { others: 'unknown' }],
  ['more entries than are read', [below('1', '2'), ...Array(400).fill(affected('0.5'))], UNCLEARED],
])('unaffected by default, with %s', (_, entries, expected) => {
  expect(versionsOf(entries, 'unaffected')).toMatchObject(expected);
});

describe('the rest of the record', () => {
  test.each([
    'Spoolwright 3.2.0 and earlier lets anyone in.',
    'It affects versions 3.0.2 through 3.2.0.',
    'All versions up to, and including, 3.2.0 are open.',
    'Spoolwright <= v3.2 has a flaw.',
    'Spoolwright before 3.2.4 has a flaw.',
    'Version 3.2.0 is also affected.',
    'A flaw in Spoolwright 3.1.0, 3.1.4 and 3.2.0 lets anyone in.',
    'The fix in 3.2.0 was incomplete.',
    'All versions of Spoolwright are open.',
    'This issue is fixed in Spoolwright 3.2.6.',
  ])('denies the fix 3.2.0 by saying %j', (text) => {
    const record = recordOf([below('0', '3.2.0')], 'unaffected', { text });

    expect(record.affected[0]).toMatchObject({ ...UNCLEARED, ends: [] });
    expect(record.affected[0].doubts[0]).toContain('3.2.0, but the');
    expect(advice(record)).toMatch(/^Take the version to install from the advisory/);
  });

  test.each(['12 and earlier', 'through 12', '<= 12'])(
    'denies the fix 12 by saying %j',
    (words) => {
      const text = `Spoolwright ${words} lets anyone in.`;
      expect(versionsOf([below('0', '12')], 'unaffected', { text })).toMatchObject(UNCLEARED);
    },
  );

  test.each([
    'Spoolwright before 3.2.0 lets anyone in.',
    'Spoolwright 3.1.9 and earlier has a flaw. It is fixed in 3.2.0.',
    'From 3.0 up to 3.2.0 (excluding) it crashes. Versions 4.0 through 4.2 are not affected.',
    'It bundles Quill 7.6, and scores 9.8 in CVSS 3.1.',
    'Spoolwright 3.x versions before 3.2.0 are open.',
    'All versions of Spoolwright are open. Version 3.2.0 contains a patch.',
    'Spoolwright 3.2.0 fixes a path traversal.',
  ])('leaves it alone by saying %j', (text) => {
    const record = recordOf([below('0', '3.2.0')], 'unaffected', { text });
    expect(advice(record)).toBe('Update Spoolwright to 3.2.0.');
  });

  test.each([
    { title: 'Spoolwright <= 3.2.0 - Path Traversal' },
    { solutions: english('Versions 3.2.4 and earlier are affected. Call us.') },
    { workarounds: english('Version 3.2.0 remains vulnerable; turn printing off.') },
  ])('denies it in %j too', (texts) => {
    const record = read({ ...texts, affected: [listing([below('0', '3.2.0')], 'unaffected')] });
    expect(record.affected[0]).toMatchObject(UNCLEARED);
  });

  test.each([
    'Spoolwright 2.1 and possibly earlier lets anyone in.',
    'Spoolwright 2.1 and later lets anyone in.',
    'Older, unsupported versions are also affected.',
  ])('clears no other version after %j', (text) => {
    expect(versionsOf([affected('2.1')], 'unaffected', { text })).toMatchObject(UNCLEARED);
  });

  test('names the next fix after each range, and clears nothing in between', () => {
    const { affected: products } = read({
      solutions: english(
        'These are safe:\n* 6.3.15 or later\n* 6.5.1 or later\n* Quill 11.2 or later',
      ),
      affected: [
        listing(
          [through('6.3.0', '6.3.14'), through('6.4.0', '6.4.10'), affected('7.0')],
          'unaffected',
        ),
      ],
    });
    expect(products).toMatchObject([
      { fixed: ['6.3.15', '6.5.1'], others: 'unknown', hasOpenRange: true },
    ]);
  });

  test('keeps an edition’s fix, where CISA gives the same range without the edition', () => {
    const own = [below('13.1', '51.15'), below('13.1-FIPS', '37.176')];
    const cisa = listing([below('13.1', '13.1-51.15'), below('13.1', '13.1-37.176')]);
    const builds = own.map((entry) => ({ ...entry, versionType: 'patch' }));

    expect(versionsOf(builds, 'unaffected', { cisa })).toMatchObject({
      fixed: ['13.1-FIPS-37.176', '13.1-51.15'],
      doubts: [],
    });
  });

  test('is about the product that it names', () => {
    const { affected: products } = read({
      descriptions: english('Inkwell 3.4 and earlier, and Spoolwright before 5.0, have a flaw.'),
      affected: [
        listing([below('0', '3.2')], 'unaffected', 'Inkwell'),
        listing([below('0', '5.0')], 'unaffected'),
      ],
    });
    expect(products.map(({ fixed }) => fixed)).toEqual([[], ['5.0']]);
  });

  test('can confirm the end of a range that starts there too', () => {
    const record = recordOf([below('128.0.6', '128.0.6')], 'unaffected', {
      text: 'Spoolwright prior to 128.0.6 crashes.',
    });
    expect(advice(record)).toBe('Update Spoolwright to 128.0.6.');
  });

  test('names a fix only for the product that it is said of, and only once it exists', () => {
    const fixesBy = (solution: string) =>
      read({
        solutions: english(solution),
        affected: ['Inkwell', 'Spoolwright'].map((name) =>
          listing([through('3.0', '3.2.0')], 'unaffected', name),
        ),
      }).affected.map(({ fixed }) => fixed);

    expect(fixesBy('Upgrade to Inkwell 3.2.1. Spoolwright is retired.')).toEqual([['3.2.1'], []]);
    expect(fixesBy('It will be fixed in 3.2.1.')).toEqual([[], []]);
  });

  test('may sum the list up, without denying the fix of an older branch', () => {
    const entries = [
      unaffected('2.442', { lessThan: '*' }),
      unaffected('2.426.3', { lessThan: '2.426.*' }),
    ];
    const text = 'Spoolwright 2.441 and earlier, LTS 2.426.2 and earlier reads files.';
    expect(versionsOf(entries, 'affected', { text }).fixed).toEqual(['2.426.3', '2.442']);
  });

  test('shows CISA’s wider range under whatever name, and then clears nothing', () => {
    const cisa = listing([through('12', '12.1.2.172')], 'unaffected', 'print_\\&_spool');
    const record = recordOf([below('12.1', '12.1.2')], 'unaffected', { cisa });

    expect(record.affected[0]).toMatchObject(UNCLEARED);
    expect(record.otherLists).toMatchObject([
      {
        source: 'CISA',
        products: [{ product: 'print & spool', versions: ['12 through 12.1.2.172'], ...UNCLEARED }],
      },
    ]);
  });

  test('keeps no list of CISA’s that says the same', () => {
    const cisa = listing([below('2.0.0', '2.1.0')], 'unknown', 'spoolwright');
    expect(recordOf([below('2.0', '2.1')], 'unaffected', { cisa })).toMatchObject({
      affected: [{ fixed: ['2.1'], others: 'unaffected' }],
      otherLists: [],
    });
  });

  test('affected by default, it says where the ranges end', () => {
    const record = recordOf([below('8.1.*', '8.1.29'), below('8.2.*', '8.2.20')], 'affected');

    expect(record.affected[0]).toMatchObject({ fixed: [], ends: ['8.1.29', '8.2.20'] });
    expect(advice(record)).toContain('ranges end at 8.1.29 and 8.2.20');
  });
});

test('the advice gives each product its own version, and names the one that has none', () => {
  const products = (status) => [
    listing([below('0', '2.1')], status, 'Inkwell'),
    listing([below('0', '5.0')], status),
    listing([affected('4.4')], status, 'Quill'),
  ];

  expect(advice(read({ affected: products('unaffected') }))).toBe(
    'Update Inkwell to 2.1. Update Spoolwright to 5.0. Quill is affected too, with no fix named.',
  );
  expect(advice(read({ affected: products('unknown') }))).toContain(
    'ranges end at 2.1 (Inkwell) and 5.0 (Spoolwright).',
  );
});

test('versions are in the order that publishers mean', () => {
  const ordered =
    '1.9 2.0.0-alpha1 2.0-beta.2 2.0.0-rc1 2.0rc10 v2 2.0-h2 2.0.0-h11 2.0.1 2.10 2.* 10'.split(
      ' ',
    );
  const versions = ordered.map(readVersion);

  expect(versions.toReversed().sort(compare)).toEqual(versions);
  expect(compare(readVersion('Utah 3'), readVersion('Vancouver 2'))).toBeNaN();
});

test('any text can be read for versions', async () => {
  const piece = fc.constantFrom(
    ' ',
    '. ',
    ', ',
    '1',
    '.2',
    '.x',
    '-',
    'a',
    'before ',
    ' to ',
    'fixed in ',
    '<=',
  );
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 60 }), (pieces) => {
      const text = pieces.join('');
      const found = [
        ...findFixes(text, text).map(({ version }) => version),
        ...findAffected(text, () => true).map(({ range }) => range.to),
      ];
      for (const version of found) expect(text).toContain(version.text);
    }),
    { seed: 3 },
  );
});

describe('against the schema’s own algorithm', () => {
  // Versions are numbers here, and the n-th of these on the page.
  const NAMES = ['1', '2', '3', '10'].flatMap((major) => [
    `${major}.0.0-rc1`,
    `${major}.0.0`,
    `${major}.0.9`,
    `${major}.0.10`,
  ]);
  const ALL = [...NAMES.keys()];

  const version = fc.nat(NAMES.length - 1);
  const status = fc.constantFrom('affected', 'affected', 'unaffected', 'unknown');
  const entry = fc
    .record({
      ends: fc.uniqueArray(version, { minLength: 2, maxLength: 2 }),
      bound: fc.constantFrom('lessThan', 'lessThanOrEqual', undefined),
      status,
      changes: fc.uniqueArray(fc.record({ at: version, status }), {
        maxLength: 2,
        selector: ({ at }) => at,
      }),
    })
    .map(({ ends, ...rest }) => ({ ...rest, from: Math.min(...ends), to: Math.max(...ends) }));
  const list = fc.record({
    entries: fc.array(entry, { minLength: 1, maxLength: 3 }),
    others: status,
  });

  const holds = ({ from, to, bound }, n) =>
    bound ? n >= from && n < to + +(bound !== 'lessThan') : n === from;
  function statusOf({ entries, others }, n) {
    const first = entries.find((one) => holds(one, n));
    const changes = first?.bound ? first.changes.toSorted((a, b) => a.at - b.at) : [];
    return changes.findLast(({ at }) => at <= n)?.status ?? first?.status ?? others;
  }

  const written = ({ entries, others }) =>
    listing(
      entries.map(({ from, to, bound, status, changes }) => ({
        version: NAMES[from],
        status,
        ...(bound && {
          [bound]: NAMES[to],
          changes: changes.map((one) => ({ ...one, at: NAMES[one.at] })),
        }),
      })),
      others,
    );

  /** The versions that a reader takes the page's words to mean. */
  function meantBy(words: string): number[] {
    const [range, exceptions] = words.replace(', unless fixed', '').split(', except ');
    const [from, to = from] = range.match(/\d\S*/g).map((name) => NAMES.indexOf(name));
    const last = range.endsWith('later') ? Infinity : to - +range.includes('before');
    const excepted = exceptions?.split(/ and (?!later)/).flatMap(meantBy) ?? [];
    return ALL.filter((n) => n >= from && n <= last && !excepted.includes(n));
  }

  function clearedBy({ versions, unknown, unaffected, fixed, others }) {
    const listed = [...versions, ...unknown].flatMap(meantBy);
    const rest = others === 'unaffected' ? ALL.filter((n) => !listed.includes(n)) : [];
    return [...rest, ...[...unaffected, ...fixed].flatMap(meantBy)];
  }

  test('no version that an entry of either list makes affected is cleared, and each is shown', async () => {
    let cleared = 0;
    await fc.assert(
      fc.property(list, fc.option(list), (own, cisas) => {
        const record = read(
          { affected: [written(own)] },
          cisas ? { affected: [written(cisas)] } : undefined,
        );
        const [product] = record.affected;
        const isListedAffected = (one, n) =>
          statusOf({ ...one, others: 'unknown' }, n) === 'affected';

        for (const n of clearedBy(product)) {
          expect(isListedAffected(own, n), NAMES[n]).toBe(false);
          expect(Boolean(cisas) && isListedAffected(cisas, n), NAMES[n]).toBe(false);
          cleared++;
        }
        const shown = product.versions.flatMap(meantBy);
        expect(ALL.filter((n) => isListedAffected(own, n) && !shown.includes(n))).toEqual([]);
      }),
      { seed: 7, numRuns: 1500 },
    );
    expect(cleared).toBeGreaterThan(1000);
  });

  test('a sound list reads exactly as the schema has it', async () => {
    const isSound = ({ from, to, bound, status, changes: [change, second] }) =>
      bound &&
      !second &&
      (!change ||
        (change.at > from && holds({ from, to, bound }, change.at) && change.status !== status));

    await fc.assert(
      fc.property(entry.filter(isSound), status, (one, others) => {
        const own = { entries: [one], others };
        const [product] = read({
          affected: [written(own), listing([affected('1.0')], 'unknown', 'Other')],
        }).affected.filter(({ product }) => product !== 'Other');
        const having = (wanted) => ALL.filter((n) => holds(one, n) && statusOf(own, n) === wanted);

        expect(product.versions.flatMap(meantBy)).toEqual(having('affected'));
        expect(product.unaffected.flatMap(meantBy)).toEqual(having('unaffected'));
        expect(product.others).toBe(others);
        for (const n of product.fixed.flatMap(meantBy)) expect(statusOf(own, n)).toBe('unaffected');
      }),
      { seed: 8, numRuns: 500 },
    );
  });
});
