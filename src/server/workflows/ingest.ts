// The way of a report, from its feed to the Desk and the news.

import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { FeedResult, FetchOutcome } from '../../contract/feeds.ts';
import { storeFeedArticles } from '../articles/store.ts';
import { cleanReports, hashOf } from '../feeds/clean-reports.ts';
import { downloadFeed } from '../feeds/download-feed.ts';
import type { Allowance } from '../feeds/fetch-run.ts';
import { fetchFeeds, fetchingDeadline, SHORTEST_ALLOWANCE_MS } from '../feeds/fetch-run.ts';
import type { FeedFilter, FeedRow } from '../feeds/leases.ts';
import { dueAt, oneOrAll, untriedSince } from '../feeds/leases.ts';
import {
  emptyResult,
  knownOf,
  outcomeOf,
  recordFailure,
  recordSuccess,
} from '../feeds/outcomes.ts';
import { markEdited, storeReports } from '../feeds/store-reports.ts';
import type { Database } from '../platform/db/database.ts';
import type { Services } from '../platform/services.ts';
import { groupWaitingReports } from '../stories/waiting-reports.ts';

const POLL_MS = 250;

/** Storing waits while reports are being grouped, and must not take all of the pool's connections. */
const inTurn = pLimit(4);

/** The scheduled run. Feeds that do not fit before `deadline` stay due, and are first in the next. */
export async function fetchDueFeeds(services: Services, deadline: number): Promise<void> {
  await refreshFeeds(services, dueAt(services.now()), fetchingDeadline(deadline));
  await groupWaitingReports(services, deadline);
}

/**
 * Fetch Now, for the feeds that were not tried since `since`. It ignores the back-off, which is
 * ours, and honours `Retry-After`, which is not.
 */
export async function fetchNow(
  services: Services,
  { since, feedId }: { since: Date; feedId?: number },
  deadline: number,
): Promise<FetchOutcome> {
  const stopFetching = fetchingDeadline(deadline);
  const chosen = oneOrAll(feedId);
  const own: FeedResult[] = [];

  for (;;) {
    own.push(...(await refreshFeeds(services, untriedSince(since, chosen), stopFetching)));
    const outcome = await outcomeOf(services, chosen, since, own);

    if (outcome.remaining === 0 || stopFetching - Date.now() < 2 * SHORTEST_ALLOWANCE_MS) {
      await groupWaitingReports(services, deadline);
      return outcome;
    }
    // The rest are held by another run, whose results belong in this outcome too.
    await sleep(POLL_MS);
  }
}

function refreshFeeds(
  services: Services,
  wanted: FeedFilter,
  deadline: number,
): Promise<FeedResult[]> {
  return fetchFeeds(services, wanted, deadline, {
    fetch: (feed, allowance) =>
      refreshFeed(services, feed, allowance).catch((error: unknown) =>
        recordFailure(services, feed, error, allowance),
      ),
    meanwhile: () => groupWaitingReports(services, deadline),
  });
}

/** Download, clean, store. The reports then wait, so that all of a run's are grouped together. */
async function refreshFeed(
  services: Services,
  feed: FeedRow,
  { deadline }: Allowance,
): Promise<FeedResult | null> {
  const known = knownOf(feed, services.now());
  const download = await downloadFeed(services, feed, deadline, known);

  const now = services.now();
  const reports = download.feed ? cleanReports(download.feed.items, now, download.feed.title) : [];
  const isNew = download.feed !== null && hashOf(reports) !== known.reportsHash;
  const read = { ...download, reportsHash: isNew ? hashOf(reports) : null };

  const store = async (trx: Database): Promise<FeedResult | null> => {
    if (!(await recordSuccess(trx, feed, read, now))) return null;
    if (!isNew) return emptyResult(feed, 'unchanged');

    const { stored, ...counts } = await storeReports(trx, feed.id, reports, now);
    // An article can change or arrive after its report, and its links may name the primary source.
    await markEdited(trx, await storeFeedArticles(trx, stored, now));
    return { ...emptyResult(feed, 'fetched'), ...counts };
  };
  return inTurn(() => services.db.transaction().execute(store));
}
