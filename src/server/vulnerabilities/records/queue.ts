// Which records the site wants, and when each is read again.
import { sql } from 'kysely';
import { after, DAY, HOUR, noonUtc, utcDay } from '../../../lib/dates.ts';
import type { Database } from '../../platform/db/database.ts';
import { anyOf } from '../../platform/db/rows-of.ts';

/** Of the ids that only news still names, so that the table levels off whatever the feeds bring. */
const MOST_IDS_OF_NEWS = 15_000;

const YOUNG = 30 * DAY;

/** By a record's age. Scores and CISA's additions mostly arrive in its first days. */
const INTERVALS = [
  { under: 7 * DAY, every: 6 * HOUR },
  { under: YOUNG, every: DAY },
  { under: 365 * DAY, every: 14 * DAY },
];
const LONGEST_INTERVAL = 90 * DAY;

const PAUSE = 'CVE records';

const IS_IN_AN_ISSUE = sql<boolean>`cve_id in (
  select cve_id from cve_mentions where passage_id is not null
)`;

export interface DueRecord {
  cveId: string;
  firstSeenAt: Date;
}

/** /stack tells what to install for these, whether or not anybody has written about them. */
const newlyExploited = (now: Date) => sql`
  select cve_id from known_exploited where date_added > ${utcDay(after(now, -YOUNG))}
`;

/** Cheap enough for every run: the ids of issues, of stored reports and of CISA's latest entries. */
export async function queueMentioned(db: Database, now: Date): Promise<void> {
  await sql`
    insert into cve_records (cve_id, first_seen_at, due_at)
    select distinct cve_id, ${now}::timestamptz, ${now}::timestamptz
    from (select cve_id from cve_mentions union all ${newlyExploited(now)}) as wanted
    where not exists (select from cve_records where cve_records.cve_id = wanted.cve_id)
    on conflict do nothing
  `.execute(db);
}

/** Adds the ids of the newest news, and drops the records that nothing names any more. */
export async function reviseQueue(db: Database, now: Date, most = MOST_IDS_OF_NEWS): Promise<void> {
  await sql`
    with of_news as (
      select cve_id, max(published_at) as named_at from news, unnest(cves) as cve_id
      group by cve_id order by named_at desc, cve_id limit ${most}
    ),
    dropped as (
      delete from cve_records
      where not exists (select from of_news where of_news.cve_id = cve_records.cve_id)
        and not exists (select from cve_mentions where cve_mentions.cve_id = cve_records.cve_id)
        and cve_id not in (${newlyExploited(now)})
    )
    insert into cve_records (cve_id, first_seen_at, due_at)
    select cve_id, least(named_at, ${now}), ${now}::timestamptz from of_news
    on conflict do nothing
  `.execute(db);
}

/** New ids and those in issues first. With `early`, young ones and those in issues follow anyway. */
export function findDue(
  db: Database,
  now: Date,
  { limit, early }: { limit: number; early: boolean },
): Promise<DueRecord[]> {
  const isDue = sql<boolean>`due_at <= ${now}`;
  const isWanted = sql<boolean>`(
    ${isDue} or ${IS_IN_AN_ISSUE} or first_seen_at > ${after(now, -YOUNG)}
  )`;

  return db
    .selectFrom('cveRecords')
    .select(['cveId', 'firstSeenAt'])
    .where(early ? isWanted : isDue)
    .orderBy(sql`(${isDue})`, 'desc')
    .orderBy(sql`(state = 'pending')::int + (${IS_IN_AN_ISSUE})::int`, 'desc')
    .orderBy('dueAt')
    .orderBy('firstSeenAt', 'desc')
    .orderBy('cveId', 'desc')
    .limit(limit)
    .execute();
}

/** An id without a record is as old as the site's knowledge of it. */
export function nextReading(
  publishedOn: string | null | undefined,
  firstSeenAt: Date,
  now: Date,
): Date {
  const age = +now - (publishedOn ? Date.parse(noonUtc(publishedOn)) : +firstSeenAt);
  return after(now, INTERVALS.find(({ under }) => age < under)?.every ?? LONGEST_INTERVAL);
}

export async function setDue(db: Database, cveIds: string[], dueAt: Date): Promise<void> {
  await db.updateTable('cveRecords').set({ dueAt }).where('cveId', '=', anyOf(cveIds)).execute();
}

export async function pauseUntil(db: Database, dueAt: Date): Promise<void> {
  await db
    .insertInto('chores')
    .values({ name: PAUSE, dueAt })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ dueAt }))
    .execute();
}

export async function isPaused(db: Database, now: Date): Promise<boolean> {
  const pause = db.selectFrom('chores').select('name').where('name', '=', PAUSE);
  return (await pause.where('dueAt', '>', now).executeTakeFirst()) !== undefined;
}
