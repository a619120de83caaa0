import type { FeedResult, FetchOutcome } from '../../contract/feeds.ts';
import { after, DAY, MINUTE } from '../../lib/dates.ts';
import type { Database } from '../platform/db/database.ts';
import { isDatabaseDown, isUniqueViolation } from '../platform/db/errors.ts';
import { FetchError } from '../platform/net/guarded-fetch.ts';
import type { Services } from '../platform/services.ts';
import type { Validators } from './download-feed.ts';
import { type Download, NO_VALIDATORS } from './download-feed.ts';
import { FeedError, StatusError } from './feed-error.ts';
import type { Allowance } from './fetch-run.ts';
import { type FeedFilter, type FeedRow, releaseFeed } from './leases.ts';
import { waitForGrouping } from './store-reports.ts';

const INTERVAL = 30 * MINUTE;
/** Feeds fall due a little early, or a run that starts a moment sooner would pass them over. */
const SLACK = 5 * MINUTE;
const LONGEST_WAIT = DAY;

/** A full read shows which items are still listed, and gets past an ETag that never changes. */
const FULL_READ_EVERY = 7 * DAY;

/** What is known of the feed's last document, unless a full read is due. */
export function knownOf(feed: FeedRow, now: Date): Validators & { reportsHash?: string | null } {
  const wasReadLately = feed.lastReadAt && feed.lastReadAt > after(now, -FULL_READ_EVERY);
  return wasReadLately ? feed : NO_VALIDATORS;
}

export function emptyResult(
  { id, name }: Pick<FeedRow, 'id' | 'name'>,
  status: FeedResult['status'],
  error: string | null = null,
): FeedResult {
  return { feedId: id, name, status, newItems: 0, updatedItems: 0, error };
}

/** Ends the lease. False means that it was lost, and that nothing may be stored. */
export async function recordSuccess(
  trx: Database,
  feed: FeedRow,
  download: Download & { reportsHash: string | null },
  now: Date,
): Promise<boolean> {
  // A feed that has worked keeps its address: the page may be an outage's stand-in.
  const { url, etag, lastModified, bodyHash } =
    download.discovered && feed.lastFetched ? { ...NO_VALIDATORS, url: feed.url } : download;
  if (url !== feed.url) await waitForGrouping(trx);

  return releaseFeed(trx, feed, {
    url,
    etag,
    lastModified,
    bodyHash,
    reportsHash: download.reportsHash ?? feed.reportsHash,
    lastFetched: now,
    lastAttemptAt: now,
    lastReadAt: download.reportsHash ? now : feed.lastReadAt,
    lastError: null,
    failures: 0,
    retryAfter: null,
    nextFetchAt: nextFetchTime(now, 0),
  });
}

/** Ends the lease. Null means that the feed is still to be fetched. */
export async function recordFailure(
  services: Services,
  feed: FeedRow,
  error: unknown,
  { isShort }: Allowance,
): Promise<FeedResult | null> {
  if (isDatabaseDown(error)) throw error;
  if (isShort && error instanceof FetchError && error.kind === 'timeout') {
    await releaseFeed(services.db, feed);
    return null;
  }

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

/** How the chosen feeds have fared since that time, whichever run fetched them. */
export async function outcomeOf(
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

/** The wait doubles with each failure in a row after the first, up to a day. */
function nextFetchTime(now: Date, failures: number): Date {
  return after(now, Math.min(INTERVAL * 2 ** Math.max(failures - 1, 0), LONGEST_WAIT) - SLACK);
}

/** The time that a `Retry-After` header names, in seconds or as a date, but within a day. */
function retryTime(now: Date, header: string | null): Date | null {
  if (!header) return null;

  const wait = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - now.getTime();
  return wait > 0 ? after(now, Math.min(wait, LONGEST_WAIT)) : null;
}
