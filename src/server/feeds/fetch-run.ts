import { setTimeout as sleep } from 'node:timers/promises';
import type { FeedResult } from '../../contract/feeds.ts';
import type { Services } from '../platform/services.ts';
import { FEED_TIMEOUT_MS } from './download-feed.ts';
import type { FeedRow } from './leases.ts';
import { type FeedFilter, leaseNextFeed } from './leases.ts';

export const FEEDS_AT_ONCE = 8;
/** The part of a run's time in which it fetches. The rest is for grouping what came. */
const FETCHING_SHARE = 0.8;
export const SHORTEST_ALLOWANCE_MS = 500;
/** How long grouping waits for the last feeds of a run before it starts without them. */
const PATIENCE_MS = 1000;

export interface Allowance {
  deadline: number;
  /** The run's end leaves less than the usual time, so a timeout is not the feed's fault. */
  isShort: boolean;
}

interface Stages {
  /** Fetches a leased feed and ends the lease. Null means that it is still to be fetched. */
  fetch(feed: FeedRow, allowance: Allowance): Promise<FeedResult | null>;
  /** Takes in what has come so far. */
  meanwhile(): Promise<void>;
}

/** The time by which a run that ends at `deadline` stops fetching. */
export function fetchingDeadline(deadline: number): number {
  return Date.now() + (deadline - Date.now()) * FETCHING_SHARE;
}

/** Fetches the wanted feeds, eight at a time, until none is free or the time is up. */
export async function fetchFeeds(
  services: Services,
  wanted: FeedFilter,
  deadline: number,
  stages: Stages,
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
      const result = await stages.fetch(feed, {
        deadline: Math.min(usual, deadline),
        isShort,
      });
      if (result) results.push(result);
    }
  }

  const workers = Array.from({ length: FEEDS_AT_ONCE }, work);

  /** Once a worker is idle only the last feeds remain, and a slow one must not hold up the news. */
  async function groupMeanwhile(): Promise<void> {
    const finished = Promise.allSettled(workers).then(() => false);
    await Promise.race(workers);

    let grouped = 0;
    while (await Promise.race([finished, sleep(PATIENCE_MS, true, { ref: false })])) {
      if (grouped === results.length) continue;
      grouped = results.length;
      await stages.meanwhile();
    }
  }

  // Everything ends before a failure is passed on: nothing may outlive the request.
  const outcomes = await Promise.allSettled([...workers, groupMeanwhile()]);
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  return results;
}
