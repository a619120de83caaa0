import { sql } from 'kysely';
import type {
  Analytics,
  DayFigures,
  IssueFigures,
  PageFigures,
  Range,
  StoryFigures,
} from '../../contract/analytics.ts';
import { after, DAY, utcDay } from '../../lib/dates.ts';
import { sum } from '../../lib/lists.ts';
import { issuePath } from '../../lib/urls.ts';
import type { Database } from '../platform/db/database.ts';
import type { Services } from '../platform/services.ts';
import { OTHER } from './limits.ts';
import { firstDayOf } from './ranges.ts';
import { referrerName } from './referrers.ts';
import { findPages } from './site-pages.ts';
import type { CountKind, DayTotals } from './tables.ts';

const LISTED = 10;

/** Reads only the totals, so its cost does not grow with the number of events. */
export async function readAnalytics(
  { db, now, settings }: Pick<Services, 'db' | 'now' | 'settings'>,
  range: Range,
): Promise<Analytics> {
  const firstDay = firstDayOf(range, now());

  const days = await db
    .selectFrom('analyticsDays')
    .selectAll()
    .where('day', '>=', firstDay)
    .orderBy('day')
    .execute();
  const pages = await underPresentPaths(db, await sumCounts(db, 'page', firstDay));
  const referrers = await sumCounts(db, 'referrer', firstDay);
  const presses = await sumCounts(db, 'subscribe', firstDay);
  const issues = await readIssues(db, firstDay, pages);

  const total = (figure: Exclude<keyof DayTotals, 'day'>): number =>
    sum(days.map((day) => day[figure]));
  const chartStart = range === 'all' ? (days[0]?.day ?? utcDay(now())) : firstDay;

  return {
    range,
    tracking: settings.tracking,
    totalPageViews: total('views'),
    uniqueVisitors: total('lastSeen'),
    clickThroughs: total('clicks'),
    subscribePresses: sum([...presses.values()]),
    visits: total('visits'),
    bounceRate: total('visits') && total('bounces') / total('visits'),
    unmatchedEvents: total('unmatched'),
    days: everyDay(days, chartStart, now()),
    topPages: await topPages(db, pages, issues),
    referrers: topReferrers(referrers),
    issues: issues
      .filter((issue) => issue.views + issue.clicks > 0)
      .map(({ slug: _, ...figures }) => figures),
  };
}

/** Each story of an issue that has links or had clicks, in the issue's order. */
export async function readStories(
  db: Database,
  issueId: number,
  firstDay: string,
): Promise<StoryFigures[]> {
  const { rows } = await sql<StoryFigures>`
    select anchor, title, coalesce(clicks, 0) as clicks
    from (select * from passages where newsletter_id = ${issueId}) as passages
    full join (
      select split_part(key, '#', 2) as anchor, sum(count) as clicks
      from analytics_counts
      where kind = 'story' and day >= ${firstDay} and starts_with(key, ${`${issueId}#`})
      group by 1
    ) as counts using (anchor)
    where clicks > 0 or cardinality(links) > 0 or passages.kind = 'sponsor'
    order by position, anchor
  `.execute(db);
  return rows;
}

/** The largest first. */
async function sumCounts(
  db: Database,
  kind: CountKind,
  firstDay: string,
): Promise<Map<string, number>> {
  // Stories are summed by issue.
  const name = kind === 'story' ? sql`split_part(key, '#', 1)` : sql`key`;

  const { rows } = await sql<{ name: string; total: number }>`
    select ${name} collate "C" as name, sum(count) as total
    from analytics_counts
    where kind = ${kind} and day >= ${firstDay}
    group by 1
    order by 2 desc, 1
  `.execute(db);
  return new Map(rows.map((row) => [row.name, row.total]));
}

/** The views at an address that now redirects belong to the page that it leads to. */
async function underPresentPaths(
  db: Database,
  stored: Map<string, number>,
): Promise<Map<string, number>> {
  const movable = [...stored.keys()].filter((path) => !/^\/(cve|subject)\//.test(path));
  const present = await findPages(db, movable);

  const views = new Map<string, number>();
  for (const [old, count] of stored) {
    const path = present.get(old)?.path ?? old;
    views.set(path, (views.get(path) ?? 0) + count);
  }
  return views;
}

async function readIssues(
  db: Database,
  firstDay: string,
  pages: Map<string, number>,
): Promise<(IssueFigures & { slug: string })[]> {
  const clicks = await sumCounts(db, 'story', firstDay);
  const issues = await db
    .selectFrom('newsletters')
    .select(['id', 'issueNumber', 'title', 'slug'])
    .orderBy('publicationDate', 'desc')
    .orderBy('issueNumber', 'desc')
    .orderBy('id', 'desc')
    .execute();

  return issues.map((issue) => ({
    ...issue,
    views: pages.get(issuePath(issue.slug)) ?? 0,
    clicks: clicks.get(String(issue.id)) ?? 0,
  }));
}

async function topPages(
  db: Database,
  pages: Map<string, number>,
  issues: { slug: string; title: string }[],
): Promise<PageFigures[]> {
  const titles = new Map(issues.map(({ slug, title }) => [issuePath(slug), title]));
  const listed = leaders(pages);
  const present = await findPages(
    db,
    listed.map(([path]) => path),
  );

  return listed.map(([path, views]) => {
    const page = present.get(path);
    const isGone = !page || Boolean(page.withdrawnAt);
    return { path, views, title: titles.get(path), ...(isGone && { isGone }) };
  });
}

/** Rows stored under another name of a site are added to it here. */
function topReferrers(stored: Map<string, number>): Analytics['referrers'] {
  const referrers = new Map<string, number>();
  for (const [host, views] of stored) {
    const name = referrerName(host);
    referrers.set(name, (referrers.get(name) ?? 0) + views);
  }

  const listed = leaders(referrers).map(([host, views]) => ({ host, views }));
  const all = sum([...referrers.values()]);
  const others = listed.reduce((rest, { views }) => rest - views, all);
  return others > 0 ? [...listed, { host: OTHER, views: others }] : listed;
}

function leaders(counts: Map<string, number>): [string, number][] {
  return [...counts]
    .filter(([key]) => key !== OTHER)
    .sort(([, a], [, b]) => b - a)
    .slice(0, LISTED);
}

/** A day without readers has no row, but a chart needs its zero. */
function everyDay(stored: DayTotals[], firstDay: string, now: Date): DayFigures[] {
  const byDay = new Map(stored.map((totals) => [totals.day, totals]));
  const days: DayFigures[] = [];

  for (let time = new Date(firstDay); time <= now; time = after(time, DAY)) {
    const day = utcDay(time);
    const { views = 0, visitors = 0 } = byDay.get(day) ?? {};
    days.push({ day, views, visitors });
  }
  return days;
}
