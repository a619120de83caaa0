import { sql } from 'kysely';
import { REPORTS_KEPT_DAYS } from '../../contract/feeds.ts';
import { after, DAY } from '../../lib/dates.ts';
import type { Services } from '../platform/services.ts';

const IDENTITIES_KEPT = 3 * 365 * DAY;
const PRUNED_AT_ONCE = 2000;

/**
 * Removes the reports that their feed stopped listing long ago. Their identities stay behind,
 * and their stories keep what they said. Saved links stay.
 */
export async function pruneReports({ db, now }: Services, deadline: number): Promise<void> {
  let pruned: number;
  do {
    const { numAffectedRows } = await sql`
      with pruned as (
        delete from feed_items where id in (
          select id from feed_items
          where saved_at is null and last_seen_at < ${after(now(), -REPORTS_KEPT_DAYS * DAY)}
          limit ${PRUNED_AT_ONCE}
        )
        returning feed_id, identity, last_seen_at
      )
      insert into pruned_items (feed_id, identity, last_seen_at) select * from pruned
    `.execute(db);
    pruned = Number(numAffectedRows);
  } while (pruned === PRUNED_AT_ONCE && Date.now() < deadline);

  const forgotten = after(now(), -IDENTITIES_KEPT);
  await db.deleteFrom('prunedItems').where('lastSeenAt', '<', forgotten).execute();
}
