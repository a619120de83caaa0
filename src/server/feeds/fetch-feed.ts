import type { FeedResult } from '../../contract/feeds.ts';
import { after, DAY } from '../../lib/dates.ts';
import { isDatabaseDown, isUniqueViolation } from '../platform/db/errors.ts';
import { FetchError } from '../platform/net/guarded-fetch.ts';
import type { Services } from '../platform/services.ts';
import { cleanReports } from './clean-reports.ts';
import { type Download, downloadFeed, NO_VALIDATORS } from './download-feed.ts';
import { FeedError, StatusError } from './feed-error.ts';
import { type FeedRow, releaseFeed } from './leases.ts';
import { storeReports, waitForGrouping } from './store-reports.ts';
import { nextFetchTime, retryTime } from './timing.ts';

/** A full read shows which items are still listed, and gets past an ETag that never changes. */
const FULL_READ_EVERY = 7 * DAY;

export interface Allowance {
  deadline: number;
  /** The run's end leaves less than the usual time, so a timeout is not the feed's fault. */
  isShort: boolean;
}

/** Fetches a leased feed and ends the lease. Null means that the feed is still to be fetched. */
export async function fetchFeed(
  services: Services,
  feed: FeedRow,
  { deadline, isShort }: Allowance,
): Promise<FeedResult | null> {
  const wasReadLately =
    feed.lastReadAt && feed.lastReadAt > after(services.now(), -FULL_READ_EVERY);

  try {
    const validators = wasReadLately ? feed : NO_VALIDATORS;
    return await recordSuccess(
      services,
      feed,
      await downloadFeed(services, feed.url, deadline, validators),
    );
  } catch (error) {
    if (isDatabaseDown(error)) throw error;
    if (!(isShort && error instanceof FetchError && error.kind === 'timeout')) {
      return recordFailure(services, feed, error);
    }
    await releaseFeed(services.db, feed);
    return null;
  }
}

export function emptyResult(
  { id, name }: Pick<FeedRow, 'id' | 'name'>,
  status: FeedResult['status'],
  error: string | null = null,
): FeedResult {
  return { feedId: id, name, status, newItems: 0, updatedItems: 0, error };
}

function recordSuccess(
  services: Services,
  feed: FeedRow,
  download: Download,
): Promise<FeedResult | null> {
  const now = services.now();
  const items = download.feed && cleanReports(download.feed.items, now);
  // A feed that has worked keeps its address: the page may be an outage's stand-in.
  const { url, etag, lastModified } =
    download.discovered && feed.lastFetched ? { ...NO_VALIDATORS, url: feed.url } : download;

  return services.db.transaction().execute(async (trx) => {
    if (url !== feed.url) await waitForGrouping(trx);

    const wasHeld = await releaseFeed(trx, feed, {
      url,
      etag,
      lastModified,
      lastFetched: now,
      lastAttemptAt: now,
      lastReadAt: items ? now : feed.lastReadAt,
      lastError: null,
      failures: 0,
      retryAfter: null,
      nextFetchAt: nextFetchTime(now, 0),
    });
    if (!wasHeld) return null;
    if (!items) return emptyResult(feed, 'unchanged');

    return { ...emptyResult(feed, 'fetched'), ...(await storeReports(trx, feed.id, items, now)) };
  });
}

async function recordFailure(
  services: Services,
  feed: FeedRow,
  error: unknown,
): Promise<FeedResult | null> {
  const now = services.now();
  const failures = feed.failures + 1;
  const lastError = explain(error, feed);
  const retryAfter = error instanceof StatusError ? retryTime(now, error.retryAfter) : null;
  const backOff = nextFetchTime(now, failures);

  const wasHeld = await releaseFeed(services.db, feed, {
    lastAttemptAt: now,
    lastError,
    failures,
    retryAfter,
    nextFetchAt: retryAfter && retryAfter > backOff ? retryAfter : backOff,
  });
  return wasHeld ? emptyResult(feed, 'failed', lastError) : null;
}

function explain(error: unknown, feed: FeedRow): string {
  if (error instanceof FeedError || error instanceof FetchError) return error.message;
  if (isUniqueViolation(error)) {
    return 'This address leads to another feed of the list. Delete one of the two.';
  }

  console.error(`Feed ${feed.id} could not be stored:`, error);
  return 'The feed could not be stored. The server’s log has the cause.';
}
