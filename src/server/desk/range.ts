import { min } from 'date-fns/min';
import { type RawBuilder, sql } from 'kysely';
import type { DeskStatus, Range } from '../../contract/desk.ts';
import { after, DAY, utcDay } from '../../lib/dates.ts';
import type { Database } from '../platform/db/database.ts';
import type { Services } from '../platform/services.ts';
import { IS_SAVED_ALONE } from './saved.ts';

const WEEK = 7 * DAY;

export function selectLastIssue(db: Database) {
  return db
    .selectFrom('newsletters')
    .where('status', '=', 'published')
    .orderBy('publicationDate', 'desc')
    .orderBy('issueNumber', 'desc')
    .limit(1);
}

export async function findLastIssue(db: Database): Promise<DeskStatus['lastIssue']> {
  const issue = selectLastIssue(db).select(['issueNumber', 'publicationDate']);
  return (await issue.executeTakeFirst()) ?? null;
}

/** The condition that a row of `groups` is in the range. */
export async function inRange(services: Services, range: Range): Promise<RawBuilder<boolean>> {
  if (!range.from && !range.to) return sinceLastIssue(services);

  const from = startOf(range.from ?? '1970-01-01');
  const to = range.to ? after(startOf(range.to), DAY) : services.now();
  return sql`(latest_at >= ${from} and least(latest_at, groups.published_at) < ${to})`;
}

/**
 * From the start of the last issue's day, because it was written before that day ended. Stories
 * that were fetched since then count too, unless they are a new feed's back catalogue. Before the
 * first issue it is the latest week that the feeds have.
 */
async function sinceLastIssue({ db, now }: Services): Promise<RawBuilder<boolean>> {
  const lastIssue = await findLastIssue(db);
  const { newest } = await db
    .selectFrom('groups')
    .select((eb) => eb.fn.max<Date | null>('latestAt').as('newest'))
    .where('mergedInto', 'is', null)
    .where(sql<boolean>`not ${IS_SAVED_ALONE}`)
    .executeTakeFirstOrThrow();

  const lastWeek = after(newest ?? now(), -WEEK);
  if (!lastIssue) return sql`latest_at >= ${lastWeek}`;

  // An issue may be dated ahead.
  const since = min([startOf(lastIssue.publicationDate), startOf(utcDay(now()))]);
  const earliest = min([since, lastWeek]);
  return sql`(latest_at >= ${earliest} and greatest(latest_at, arrived_at) >= ${since})`;
}

function startOf(day: string): Date {
  return new Date(`${day}T00:00:00Z`);
}
