import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findCves } from '../../../src/lib/cve.ts';
import { DAY } from '../../../src/lib/dates.ts';
import { clusterReports } from '../../../src/server/stories/grouping/cluster.ts';
import { matcherFor } from '../../../src/server/stories/grouping/matches.ts';
import { NO_BACKGROUND, weighTexts } from '../../../src/server/stories/grouping/vectors.ts';

function report(id, feedId, title, content = '', rest = {}) {
  const cves = findCves(`${title} ${content}`);
  const state = { groupId: null, settled: false, arranged: false };
  return {
    id,
    feedId,
    link: null,
    title,
    content,
    cves,
    publishedAt: new Date(0),
    ...state,
    ...rest,
  };
}

const idsOf = (reports) =>
  clusterReports(reports)
    .clusters.map((cluster) => cluster.map(({ id }) => id).sort())
    .sort();

/** The odds that the first two are about one event. */
function oddsOf(reports) {
  const matches = matcherFor(reports, weighTexts(reports, NO_BACKGROUND))(reports[0]);
  const { score } = matches.find(({ other }) => other === reports[1]);
  return score / (1 - score);
}

const FIRE = [
  'Marrowby Foods halts bakeries after Tin Orchard ransomware',
  'Three plants stand still.',
];
const DOORBELL = [
  'Chimewell fined over staff access to doorbell video',
  'Agents could watch anything.',
];

test('the templated advisories of one outlet stay apart', () => {
  const template = (product) =>
    `Successful exploitation could allow an attacker to take over ${product}. The vendor recommends isolating control networks.`;
  const advisories = ['Voltrix Relay', 'Voltrix Meter', 'Hydrona Pump'].map((product, index) =>
    report(index, 1, `Advisory: ${product}`, template(product)),
  );

  expect(idsOf(advisories)).toEqual([[0], [1], [2]]);
});

test('outlets are told apart by their feeds, and within one feed by their links', () => {
  const fire = (id, feedId, link, ending = '') =>
    report(id, feedId, FIRE[0] + ending, FIRE[1], { link });
  const google = 'https://news.google.com/articles/';

  expect(idsOf([fire(1, 1, 'https://a.example/1'), fire(2, 1, 'https://b.example/2')])).toEqual([
    [1, 2],
  ]);
  expect(idsOf([fire(1, 1, google, ' - Wire'), fire(2, 1, google, ' - Post')])).toEqual([[1, 2]]);
  expect(idsOf([fire(1, 1, 'https://a.example/1'), fire(2, 2, 'https://a.example/2')])).toEqual([
    [1, 2],
  ]);
  expect(idsOf([fire(1, 1, 'https://a.example/1'), fire(2, 1, 'https://www.a.example/2')])).toEqual(
    [[1], [2]],
  );
});

test('a CVE id joins reports that share no other name', () => {
  expect(
    idsOf([
      report(1, 1, 'Print servers give away files', 'The bug is tracked as CVE-2031-4411.'),
      report(2, 2, 'Inkmarsh fixes path traversal', 'Version 9 mends cve‑2031‑4411.'),
    ]),
  ).toEqual([[1, 2]]);
});

test('the everyday words of the trade, or a single other one, join nothing', () => {
  expect(
    idsOf([
      report(1, 1, 'Critical Fennwick vulnerability exploited in attacks', 'Databases are hit.'),
      report(2, 2, 'Critical Corvane vulnerability exploited in attacks', 'Routers are hit.'),
      report(3, 3, 'Treasury sanctions a coin exchange'),
      report(4, 4, 'Exchange mailboxes go missing'),
    ]),
  ).toEqual([[1], [2], [3], [4]]);
});

test('a new report corrects an earlier mistake, unless the editor has acted on the story', () => {
  const withMistake = (settled) => [
    report(1, 1, ...FIRE, { groupId: 7, settled }),
    report(2, 2, ...DOORBELL, { groupId: 7, settled }),
    report(3, 3, ...DOORBELL),
  ];

  expect(idsOf(withMistake(false))).toEqual([[1], [2, 3]]);
  expect(idsOf(withMistake(true))).toEqual([[1, 2, 3]]);
});

test('any texts end in exactly one cluster each, with a similarity from 0 to 1', async () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom(...FIRE, ...DOORBELL, ''));

  await fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(3), text, text), { maxLength: 10 }), (rows) => {
      const reports = rows.map((row, id) => report(id, ...row));
      const { clusters, similarities } = clusterReports(reports);

      expect(clusters.flat().sort((a, b) => a.id - b.id)).toEqual(reports);
      expect([...similarities.values()].every((value) => value >= 0 && value <= 1)).toBe(true);
    }),
    { seed: 4 },
  );
});

test.each([151, 1000])('one report from %i outlets is one story', (count) => {
  const copies = Array.from({ length: count }, (_, id) => report(id, id, ...FIRE));
  const { clusters, similarities } = clusterReports([...copies, report(count, 0, ...DOORBELL)]);

  expect(clusters.map(({ length }) => length).sort()).toEqual([1, count]);
  expect(similarities.get(copies[count - 1])).toBeCloseTo(1);
});

test('so is an event that each of 200 outlets words in its own way, joining what the editor kept', () => {
  const verbs = ['halts', 'stops', 'closes', 'idles', 'suspends'];
  const reports = Array.from({ length: 200 }, (_, id) =>
    report(
      id,
      id,
      `Marrowby Foods ${verbs[id % 5]} bakeries after Tin Orchard ransomware`,
      `The baker Marrowby told reporter${id}x of paper${id}x that three plants stand still.`,
      id < 3 ? { groupId: 7, settled: true } : {},
    ),
  );

  expect(idsOf(reports)).toHaveLength(1);
});

test('Microsoft’s monthly updates are one story, without what is published to spite them', () => {
  const onDay = (day) => ({ publishedAt: new Date(`2031-03-${day}T19:00:00Z`) });
  const week = (first, second) => [
    report(1, 1, 'Microsoft plugs 83 security holes', '', onDay(first)),
    report(
      2,
      2,
      'March 2031 Patch Tuesday: a quiet month',
      'Six flaws are critical.',
      onDay(first),
    ),
    report(3, 3, 'Tin Orchard exploits Windows zero-day', '', onDay(second)),
    report(4, 4, 'Researcher drops Windows zero-day PoC', '', onDay(second)),
  ];

  expect(idsOf(week(11, 12))).toEqual([[1, 2, 3], [4]]);
  expect(idsOf(week(25, 26)).flatMap((ids) => (ids.includes(1) ? ids : []))).toEqual([1]);
});

test('a notice about several products does not tie their stories together', () => {
  expect(
    idsOf([
      report(1, 1, 'Inkmarsh print server flaw exploited', 'It is CVE-2031-4411.'),
      report(
        2,
        2,
        'CISA adds Inkmarsh, Corvane and Fennwick flaws to KEV',
        'CVE-2031-4411 is in the Inkmarsh print server.',
      ),
    ]),
  ).toEqual([[1], [2]]);
});

test('a report that resembles one part of a merged story joins it', () => {
  const merged = { groupId: 7, settled: true, arranged: true };
  const reports = [FIRE, DOORBELL, DOORBELL].map((text, id) => report(id, id, ...text, merged));

  expect(idsOf([...reports, report(4, 4, ...FIRE)])).toHaveLength(1);
});

test('close texts are one story, also where neither reads like a report', () => {
  const shared = 'The Lantern Bridge tolls of Aldermark stood still for the whole of the morning';
  const reports = [
    report(
      1,
      1,
      'Why the Lantern Bridge went quiet',
      `${shared}, and ferries took the lorries across the sound.`,
    ),
    report(
      2,
      2,
      'What drivers saw at Lantern Bridge',
      `${shared}. Queues reached from the harbour to the old brewery.`,
      { publishedAt: new Date(2 * DAY) },
    ),
  ];

  expect(idsOf(reports)).toEqual([[1, 2]]);
});

test('a source that two articles cite speaks for one story, unless one outlet always links to it', () => {
  const citations = ['lab.example/posts/ferry-terminals'];
  const pair = (rest) => [
    report(
      1,
      1,
      'Ticket machines at Aldermark harbour infected with malware',
      'Card readers on the quay sent payments abroad.',
      rest,
    ),
    report(
      2,
      2,
      'Skimmer malware found on ferry kiosks',
      'Travellers from Aldermark had their card numbers copied.',
      rest,
    ),
  ];
  const footers = [3, 4].map((id) => report(id, 1, `Notice ${id}`, '', { citations }));

  expect(oddsOf(pair({ citations }))).toBeGreaterThan(5 * oddsOf(pair()));
  expect(oddsOf([...pair({ citations }), ...footers])).toBeLessThan(2 * oddsOf(pair()));
});

test('two names of one actor count as one', () => {
  const named = (written) => ({ subjects: [{ slug: 'tin-orchard', kind: 'actor', written }] });
  const pair = (first, second) => [
    report(
      1,
      1,
      'Tin Orchard phishes diplomats with malware',
      'The spies sent invitations to embassies.',
      first,
    ),
    report(
      2,
      2,
      'Grey Heron targets diplomats with malware',
      'Several embassies got a lure.',
      second,
    ),
  ];

  expect(oddsOf(pair(named('Tin Orchard'), named('Grey Heron')))).toBeGreaterThan(
    2 * oddsOf(pair()),
  );
});
