// What each user has seen and read. It is noted by report, so that merges and splits keep it true.
import { sql } from 'kysely';
import type { DeskRow, Seen } from '../../contract/desk.ts';
import { after, MINUTE } from '../../lib/dates.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import type { Services } from '../platform/services.ts';

/** What is new stays so through reloads, and on a second device, until a pause this long. */
const VISIT_ENDS_AFTER = 30 * MINUTE;

function newSince(now: Date) {
  return sql<Date>`case
    when desk_visits.looked_at < ${after(now, -VISIT_ENDS_AFTER)} then desk_visits.looked_at
    else desk_visits.new_since
  end`;
}

export async function noteVisit({ db, now }: Services, userId: number): Promise<void> {
  const lookedAt = now();
  await db
    .insertInto('deskVisits')
    .values({ userId, lookedAt, newSince: lookedAt })
    .onConflict((conflict) =>
      conflict.column('userId').doUpdateSet({ lookedAt, newSince: newSince(lookedAt) }),
    )
    .execute();
}

export async function markRead(db: Database, userId: number, reportIds: number[]): Promise<void> {
  await sql`
    insert into read_reports (report_id, user_id)
    select id, ${userId} from feed_items where id = ${anyOf(reportIds)}
    on conflict do nothing
  `.execute(db);
}

export async function findRead(
  db: Database,
  userId: number,
  reportIds: number[],
): Promise<Set<number>> {
  const rows = await db
    .selectFrom('readReports')
    .select('reportId')
    .where('userId', '=', userId)
    .where('reportId', '=', anyOf(reportIds))
    .execute();
  return new Set(rows.map(({ reportId }) => reportId));
}

/** The rows with their `seen`. Before the first visit nothing is new, since everything would be. */
export async function asSeenBy(
  { db, now }: Services,
  userId: number,
  rows: DeskRow[],
): Promise<DeskRow[]> {
  const stories = rows.flatMap((row): Pick<DeskRow, 'groupId'>[] => row.run?.stories ?? [row]);
  const { rows: states } = await sql<{ groupId: number; seen: Seen }>`
    select group_id,
      case
        when count(user_id) = count(*) then 'read'
        when count(user_id) > 0 then 'grown'
        when min(first_seen_at) > (select ${newSince(now())} from desk_visits where user_id = ${userId})
          then 'new'
        else 'unread'
      end as seen
    from feed_items
    left join read_reports on report_id = id and user_id = ${userId}
    where group_id = ${anyOf(stories.flatMap(({ groupId }) => groupId ?? []))}
    group by group_id
  `.execute(db);

  const seenOf = new Map<number | null, Seen>(states.map(({ groupId, seen }) => [groupId, seen]));
  const marked = <Story extends Pick<DeskRow, 'groupId'>>(story: Story) => ({
    ...story,
    seen: seenOf.get(story.groupId) ?? 'unread',
  });
  return rows.map(({ run, ...row }) => ({
    ...marked(row),
    run: run && { ...run, stories: run.stories.map(marked) },
  }));
}
