import { setTimeout as sleep } from 'node:timers/promises';
import type { FeedResult, FetchOutcome } from '../../contract/feeds.ts';
import type { Services } from '../platform/services.ts';
import { groupWaitingReports } from '../stories/waiting-reports.ts';
import { FEED_TIMEOUT_MS } from './download-feed.ts';
import { emptyResult, fetchFeed } from './fetch-feed.ts';
import { type FeedFilter, leaseNextFeed } from './leases.ts';

export const FEEDS_AT_ONCE = 8;
/** The part of a run's time in which it fetches. The rest is for grouping what came. */
const FETCHING_SHARE = 0.8;
const SHORTEST_ALLOWANCE_MS = 500;
const POLL_MS = 250;
/** How long grouping waits for the last feeds of a run before it starts without them. */
const PATIENCE_MS = 1000;

/** The time by which a run that ends at `deadline` stops fetching. */
export function fetchingDeadline(deadline: number): number {
  return Date.now() + (deadline - Date.now()) * FETCHING_SHARE;
}

/** Fetches the wanted feeds, eight at a time, until none is free or the time is up. */
export async function fetchFeeds(
  services: Services,
  wanted: FeedFilter,
  deadline: number,
): Promise<FeedResult[]> {
  const started = Date.now();
  const results: FeedResult[] = [];

  async function work(): Promise<void> {
    while (deadline - Date.now() > SHORTEST_ALLOWANCE_MS) {
      const feed = await leaseNextFeed(services, wanted);
      if (!feed) return;

      const usual = Date.now() + FEED_TIMEOUT_MS;
      // A feed that had most of the run has had its chance, however short the run.
      const isShort = usual > deadline && Date.now() - started > (deadline - started) / 4;
      const result = await fetchFeed(services, feed, {
        deadline: Math.min(usual, deadline),
        isShort,
      });
      if (result) results.push(result);
    }
  }

  const workers = Array.from({ length: FEEDS_AT_ONCE }, work);

  /** Once a worker is idle only the last feeds remain, and a slow one must not hold up the news. */
  async function digestMeanwhile(): Promise<void> {
    const finished = Promise.allSettled(workers).then(() => false);
    await Promise.race(workers);

    let digested = 0;
    while (await Promise.race([finished, sleep(PATIENCE_MS, true, { ref: false })])) {
      if (digested === results.length) continue;
      digested = results.length;
      await groupWaitingReports(services, deadline);
    }
  }

  // Everything ends before a failure is passed on: nothing may outlive the request.
  const outcomes = await Promise.allSettled([...workers, digestMeanwhile()]);
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  return results;
}

export interface FetchRequest {
  /** Feeds that were tried at or after this time are done. */
  since: Date;
  /** This feed alone, active or not, instead of all active ones. */
  feedId?: number;
}

/** Fetch Now. It ignores the back-off, which is ours, and honours `Retry-After`, which is not. */
export async function fetchNow(
  services: Services,
  { since, feedId }: FetchRequest,
  deadline: number,
): Promise<FetchOutcome> {
  const stopFetching = fetchingDeadline(deadline);
  const chosen: FeedFilter = (eb) => (feedId ? eb('id', '=', feedId) : eb('active', '=', true));
  const untried: FeedFilter = (eb) =>
    eb.and([chosen(eb), eb('lastAttemptAt', 'is', null).or('lastAttemptAt', '<', since)]);

  const own: FeedResult[] = [];
  for (;;) {
    own.push(...(await fetchFeeds(services, untried, stopFetching)));
    const report = await reportOn(services, chosen, since, own);

    if (report.remaining === 0 || stopFetching - Date.now() < 2 * SHORTEST_ALLOWANCE_MS) {
      await groupWaitingReports(services, deadline);
      return report;
    }
    // The rest are held by another run, whose results belong in this report too.
    await sleep(POLL_MS);
  }
}

async function reportOn(
  { db, now }: Services,
  chosen: FeedFilter,
  since: Date,
  own: FeedResult[],
): Promise<FetchOutcome> {
  const feeds = await db.selectFrom('feeds').selectAll().where(chosen).orderBy('id').execute();
  const ownResults = new Map(own.map((result) => [result.feedId, result]));

  const results = feeds.flatMap((feed) => {
    const { id, lastAttemptAt, lastError, retryAfter } = feed;
    if (lastAttemptAt && lastAttemptAt >= since) {
      return ownResults.get(id) ?? emptyResult(feed, lastError ? 'failed' : 'unchanged', lastError);
    }
    return retryAfter && retryAfter > now() ? emptyResult(feed, 'waiting', lastError) : [];
  });

  const failed = results.filter(({ error }) => error).length;
  return {
    fetched: results.length - failed,
    failed,
    newItems: own.reduce((sum, { newItems }) => sum + newItems, 0),
    updatedItems: own.reduce((sum, { updatedItems }) => sum + updatedItems, 0),
    remaining: feeds.length - results.length,
    since: since.toISOString(),
    results,
  };
}
