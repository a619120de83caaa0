import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '../server/platform/services.ts';
import { runScheduledWork } from '../server/workflows/jobs.ts';
import { withMergedPurges } from './merged-purges.ts';

/** Netlify ends a scheduled function after 30 s. */
const WORK_MS = 24_000;
const RUN_MS = 29_000;

/** The time that a purge is given to reach all of the CDN. */
const PURGE_SPREADS_MS = 2000;

/** What the home page, the news page and feed readers ask for, spelled as they spell it. */
export const NEWS_ADDRESSES = [
  '/api/news?limit=10&sort=top',
  '/api/news?limit=7&sort=top',
  '/api/news?limit=40',
  '/api/news/categories',
  '/news.xml',
];

export interface Cdn {
  ask(url: string, signal: AbortSignal): Promise<unknown>;
  wait(milliseconds: number): Promise<unknown>;
}

const NETLIFY_CDN: Cdn = {
  ask: async (url, signal) => (await fetch(url, { signal })).arrayBuffer(),
  wait: sleep,
};

/**
 * Does the scheduled work, and fills the CDN again while the database is still awake. Otherwise
 * the first reader of each list would wake it for five more minutes after every run.
 */
export async function runOnSchedule(
  services: Services,
  cdn = services.settings.offline ? undefined : NETLIFY_CDN,
): Promise<void> {
  const started = Date.now();
  let hasNewsChanged = false;

  const purgeCache: Services['purgeCache'] = (tags) => {
    hasNewsChanged = tags.includes('news');
    return services.purgeCache(tags);
  };
  await withMergedPurges({ ...services, purgeCache }, (merging) =>
    runScheduledWork(merging, started + WORK_MS),
  );

  if (!cdn || Date.now() + PURGE_SPREADS_MS >= started + RUN_MS) return;
  if (hasNewsChanged) await cdn.wait(PURGE_SPREADS_MS);

  // Where this fails, a reader's request does the same.
  const signal = AbortSignal.timeout(Math.max(0, started + RUN_MS - Date.now()));
  await Promise.allSettled(
    NEWS_ADDRESSES.map((address) => cdn.ask(services.settings.site.url + address, signal)),
  );
}
