import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { RANGES } from '../../../src/contract/analytics.ts';
import { DAY, HOUR, MINUTE, utcDay } from '../../../src/lib/dates.ts';
import { readAnalytics } from '../../../src/server/analytics/figures.ts';
import { rollUpAnalytics } from '../../../src/server/analytics/upkeep.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

const TABLES = ['analyticsEvents', 'analyticsVisitors', 'analyticsDays', 'analyticsCounts'];
const NEVER = Number.POSITIVE_INFINITY;

const store = (events) => server.db.insertInto('analyticsEvents').values(events).execute();
const at = (time) => ({ ...server.services, now: () => new Date(time) });
const rowsOf = async (table) => (await server.db.selectFrom(table).selectAll().execute()).length;

const views = (events) => events.filter((event) => event.kind === 'view');
const links = (events) => events.filter((event) => event.kind === 'link');
const visitors = (events) => new Set(events.map((event) => event.visitor)).size;
const tally = (names) =>
  Object.fromEntries(
    names.filter(Boolean).map((name) => [name, names.filter((n) => n === name).length]),
  );

/** The definitions, applied to every event that ever happened. */
function naiveFigures(events, firstDay) {
  const visits = [];
  for (const event of events) {
    const latest = visits.findLast((visit) => visit[0].visitor === event.visitor);
    if (latest && event.at - latest.at(-1).at < 30 * MINUTE) latest.push(event);
    else visits.push([event]);
  }

  const shown = events.filter((event) => utcDay(event.at) >= firstDay);
  const begun = visits.filter((visit) => utcDay(visit[0].at) >= firstDay);
  const bounces = begun.filter((visit) => views(visit).length === 1 && links(visit).length === 0);

  return {
    totalPageViews: views(shown).length,
    uniqueVisitors: visitors(shown),
    clickThroughs: links(shown).length,
    visits: begun.length,
    bounceRate: begun.length && bounces.length / begun.length,
    pages: tally(shown.map((event) => event.page)),
    referrers: tally(shown.map((event) => event.referrer)),
    days: Object.entries(Object.groupBy(shown, (event) => utcDay(event.at))).map(([day, list]) => ({
      day,
      views: views(list).length,
      visitors: visitors(list),
    })),
  };
}

const step = fc.record({
  wait: fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(0, MINUTE, 14 * MINUTE, 30 * MINUTE - 1, 30 * MINUTE) },
    { weight: 1, arbitrary: fc.constantFrom(23 * HOUR, DAY, 6 * DAY, 29 * DAY, 89 * DAY) },
  ),
  session: fc.constantFrom('a', 'b', 'c'),
  kind: fc.constantFrom('view', 'view', 'view', 'link', 'button'),
  page: fc.constantFrom('/', '/news', '/archive'),
  referrer: fc.constantFrom(null, 'one.example', 'two.example'),
  rollsUp: fc.integer({ min: 0, max: 5 }).map((roll) => roll === 0),
});

test('whenever roll-up and pruning run, every range equals a count of the raw events', async () => {
  const start = fc.constantFrom('2026-01-31T23:20:00Z', '2026-06-10T23:40:00Z');
  const steps = fc.array(step, { minLength: 1, maxLength: 50, size: 'max' });

  const property = fc.asyncProperty(start, steps, async (start, steps) => {
    for (const table of TABLES) await server.db.deleteFrom(table).execute();

    const events = [];
    let stored = 0;
    let time = Date.parse(start);

    for (const [index, { wait, session, kind, page, referrer, rollsUp }] of steps.entries()) {
      time += wait;
      const visitor = `${session} in ${utcDay(new Date(time)).slice(0, 7)}`;
      events.push({
        at: new Date(time),
        visitor,
        kind,
        ...(kind === 'view' && { page, referrer }),
      });
      if (!rollsUp && index < steps.length - 1) continue;

      await store(events.slice(stored));
      stored = events.length;
      await rollUpAnalytics(at(time), NEVER);
    }

    for (const range of RANGES) {
      const found = await readAnalytics(at(time), range);
      const firstDay = range === 'all' ? '' : utcDay(new Date(time - (range - 1) * DAY));
      const { pages, referrers, days, ...totals } = naiveFigures(events, firstDay);

      expect(found).toMatchObject(totals);
      expect(found.days.filter((day) => day.visitors + day.views > 0)).toEqual(days);
      expect(Object.fromEntries(found.topPages.map((row) => [row.path, row.views]))).toEqual(pages);
      expect(Object.fromEntries(found.referrers.map((row) => [row.host, row.views]))).toEqual(
        referrers,
      );
    }
  });

  await fc.assert(property, { seed: 35, numRuns: 25 });
});

test('a flood of made-up visitors and referrers fills no table, and every view counts', async () => {
  const limits = {
    visitorsPerMonth: 20,
    keysPerDay: { page: 5, referrer: 5, story: 5 },
    earlierReferrers: 3,
  };
  const start = Date.parse('2026-03-01T08:00:00Z');

  for (let wave = 0; wave < 4; wave++) {
    const time = start + Math.floor(wave / 2) * DAY;
    const flood = Array.from({ length: 50 }, (_, index) => ({
      at: new Date(time),
      visitor: `${wave} ${index}`,
      kind: 'view',
      page: '/',
      referrer: index < 10 ? 'real.example' : `${wave}-${index}.example`,
    }));
    await store(flood);
    await rollUpAnalytics(at(time), NEVER, limits);
  }
  // Each of two days has one page, five hosts and "other".
  expect(await Promise.all(TABLES.map(rowsOf))).toEqual([0, 20, 2, 14]);

  const later = at(start + 100 * DAY);
  await rollUpAnalytics(later, NEVER, limits);
  expect(await Promise.all(TABLES.map(rowsOf))).toEqual([0, 0, 2, 5]);

  const found = await readAnalytics(later, 'all');
  expect(found).toMatchObject({ totalPageViews: 200, uniqueVisitors: 20, unmatchedEvents: 180 });
  expect(found.referrers.map((row) => row.views)).toEqual([40, 1, 1, 158]);
});

test('a backlog that outlasts its month keeps its visitors until it is counted', async () => {
  const event = { at: new Date('2026-03-31T10:00:00Z'), visitor: 'a', kind: 'view', page: '/' };
  await store(Array(1001).fill(event));
  const later = at('2026-04-05T00:00:00Z');

  await rollUpAnalytics(later, 0);
  expect(await rowsOf('analyticsEvents')).toBe(1);
  await rollUpAnalytics(later, 0);

  expect(await readAnalytics(later, 'all')).toMatchObject({
    totalPageViews: 1001,
    uniqueVisitors: 1,
    visits: 1,
  });
});
