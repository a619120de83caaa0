import { atom } from 'nanostores';
import type { BodyOf } from '../../contract/api.ts';
import type { Feed, FeedResult, FetchOutcome } from '../../contract/feeds.ts';
import { sum } from '../../lib/lists.ts';
import { counted } from '../../lib/text.ts';
import { api, refresh } from '../api/index.ts';
import { toast, toastError } from '../components/index.ts';
import { refreshFeeds } from './feeds-api.ts';

const PROGRESS_INTERVAL_MS = 1000;

export type FetchState =
  /** `feeds` are those being fetched, as they were before. */
  { step: 'running'; feeds: Feed[] } | { step: 'done'; results: FeedResult[] };

/** Kept outside React, so that a fetch goes on while another tab is open. */
export const $fetch = atom<FetchState | null>(null);

/** Fetches one feed, or all the active ones of a list. */
export async function fetchNow(target: Feed | Feed[]): Promise<void> {
  if ($fetch.get()?.step === 'running') return;

  const isList = Array.isArray(target);
  $fetch.set({ step: 'running', feeds: isList ? target.filter(({ active }) => active) : [target] });
  const progress = setInterval(() => refresh('/api/admin/rss-feeds'), PROGRESS_INTERVAL_MS);

  try {
    const results = await fetchInBatches(isList ? undefined : target.id);
    $fetch.set(results.length > 0 ? { step: 'done', results } : null);
    announce(results);
  } catch (error) {
    $fetch.set(null);
    toastError('Failed to fetch RSS feeds', error);
  } finally {
    clearInterval(progress);
    refreshFeeds();
  }
}

async function fetchInBatches(feedId: number | undefined): Promise<FeedResult[]> {
  const results = new Map<number, FeedResult>();
  let outcome: FetchOutcome | undefined;

  do {
    const body: BodyOf<'POST /api/admin/rss-feeds/fetch'> = { feedId, since: outcome?.since };
    outcome = await api('POST /api/admin/rss-feeds/fetch', { body });
    // Only the batch that fetched a feed knows how many items it brought.
    for (const result of outcome.results)
      results.set(result.feedId, results.get(result.feedId) ?? result);
  } while (outcome.remaining > 0);

  return [...results.values()];
}

function announce(results: FeedResult[]): void {
  const failures = results.filter(({ error }) => error);

  if (results.length === 0) {
    toast({ title: 'No active feeds', description: 'Add a feed or make one active, then fetch.' });
  } else if (failures.length === results.length) {
    toastError(
      'Failed to fetch RSS feeds',
      failures.length > 1 ? 'Every feed failed.' : failures[0]?.error,
    );
  } else if (failures.length > 0) {
    toast({
      title: `${failures.length} of ${results.length} feeds could not be fetched`,
      description: summarise(results.filter(({ error }) => !error)),
      variant: 'danger',
    });
  } else {
    toast({ title: 'RSS feeds fetched successfully', description: summarise(results) });
  }
}

export function summarise(results: FeedResult[]): string {
  const failed = results.filter(({ error }) => error).length;
  const added = sum(results.map(({ newItems }) => newItems));

  const success = `${counted(added, 'new item')} from ${counted(results.length - failed, 'feed')}.`;
  const failure = `${counted(failed, 'feed')} failed.`;
  if (failed === 0) return success;
  return failed === results.length ? failure : `${success} ${failure}`;
}
