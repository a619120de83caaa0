import { setTimeout as sleep } from 'node:timers/promises';
import { purgeCache } from '@netlify/cache';
import type { CacheTag } from '../server/platform/http/caching.ts';

const TIMEOUT_MS = 4000;

/** Netlify lets a tag be purged twice in five seconds, and answers 429 to a third call. */
const RETRY_AFTER_MS = 5000;

/** Never fails: the change is stored by now, and a cached answer expires by itself. */
export async function purgeCdn(
  tags: CacheTag[],
  { apiURL, retryAfterMs = RETRY_AFTER_MS }: { apiURL?: string; retryAfterMs?: number } = {},
): Promise<void> {
  const purge = (): Promise<void> => Promise.race([purgeCache({ tags, apiURL }), timeLimit()]);

  try {
    await purge().catch(async (error: Error) => {
      if (!error.message.includes('429')) throw error;
      await sleep(retryAfterMs);
      await purge();
    });
  } catch (error) {
    console.error(`The CDN's cache of ${tags.join(', ')} could not be purged:`, error);
  }
}

async function timeLimit(): Promise<never> {
  await sleep(TIMEOUT_MS, undefined, { ref: false });
  throw new Error('No answer in time.');
}
