import { sql } from 'kysely';
import { after, DAY } from '../../lib/dates.ts';
import type { Services } from '../platform/services.ts';
import { groupWaitingReports } from '../stories/waiting-reports.ts';
import { fetchFeeds, fetchingDeadline } from './fetch-run.ts';
import type { FeedFilter } from './leases.ts';

const ITEMS_KEPT = 90 * DAY;
const IDENTITIES_KEPT = 3 * 365 * DAY;
const PRUNED_AT_ONCE = 2000;

/** Feeds that do not fit before `deadline` stay due, and are first in the next run. */
export async function fetchDueFeeds(services: Services, deadline: number): Promise<void> {
  const now = services.now();
  const due: FeedFilter = (eb) =>
    eb.and([eb('active', '=', true), eb('nextFetchAt', 'is', null).or('nextFetchAt', '<=', now)]);

  await fetchFeeds(services, due, fetchingDeadline(deadline));
  await groupWaitingReports(services, deadline);
}

/** Removes items that their feed stopped listing 90 days ago. Their identities stay behind. */
export async function pruneReports({ db, now }: Services, deadline: number): Promise<void> {
  let pruned: number;
  do {
    const { numAffectedRows } = await sql`
      with pruned as (
        delete from feed_items where id in (
          select id from feed_items where last_seen_at < ${after(now(), -ITEMS_KEPT)}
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
