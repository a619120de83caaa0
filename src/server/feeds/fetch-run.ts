import { setTimeout as sleep } from 'node:timers/promises';
import type { FeedResult } from '../../contract/feeds.ts';
import type { Services } from '../platform/services.ts';
import { FEED_TIMEOUT_MS } from './download-feed.ts';
import { type FeedFilter, type FeedRow, leaseFeed, listFree } from './leases.ts';

/** Enough for 500 feeds that take a second each to fit a scheduled function. */
const FEEDS_AT_ONCE = 96;
/** As many as a browser would ask for. */
export const AT_ONCE_FROM_A_HOST = 6;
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

/** Fetches the wanted feeds, many at a time, until none is free or the time is up. */
export async function fetchFeeds(
  services: Services,
  wanted: FeedFilter,
  deadline: number,
  stages: Stages,
): Promise<FeedResult[]> {
  const started = Date.now();
  const results: FeedResult[] = [];

  const waiting = (await listFree(services, wanted)).map(({ id, url }) => ({
    id,
    host: URL.parse(url)?.host,
  }));
  const running = new Map<string | undefined, number>();
  const runningAt = (host: string | undefined): number => running.get(host) ?? 0;

  async function fetchOne(id: number): Promise<void> {
    const feed = await leaseFeed(services, id, wanted);
    if (!feed) return;

    const usual = Date.now() + FEED_TIMEOUT_MS;
    // A feed that had most of the run has had its chance, however short the run.
    const isShort = usual > deadline && Date.now() - started > (deadline - started) / 4;
    const result = await stages.fetch(feed, { deadline: Math.min(usual, deadline), isShort });
    if (result) results.push(result);
  }

  /** It ends when only busy hosts' feeds are left: those at work there go on with them. */
  async function work(): Promise<void> {
    while (deadline - Date.now() > SHORTEST_ALLOWANCE_MS) {
      const index = waiting.findIndex(({ host }) => runningAt(host) < AT_ONCE_FROM_A_HOST);
      const [next] = index < 0 ? [] : waiting.splice(index, 1);
      if (!next) return;

      running.set(next.host, runningAt(next.host) + 1);
      await fetchOne(next.id);
      running.set(next.host, runningAt(next.host) - 1);
    }
  }

  const workers = Array.from({ length: FEEDS_AT_ONCE }, work);

  /** Once every feed has been asked, a slow one must not hold up the news. */
  async function groupMeanwhile(): Promise<void> {
    const finished = Promise.allSettled(workers).then(() => false);
    let grouped = 0;
    while (await Promise.race([finished, sleep(PATIENCE_MS, true, { ref: false })])) {
      if (waiting.length > 0 || grouped === results.length) continue;
      grouped = results.length;
      await stages.meanwhile();
    }
  }

  // Everything ends before a failure is passed on: nothing may outlive the request.
  const outcomes = await Promise.allSettled([...workers, groupMeanwhile()]);
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  return results;
}
