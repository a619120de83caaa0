import type { RequestContext } from './router.ts';

/**
 * What a cached answer was made from. A change purges its tag. `digests` are news that may wait for
 * the cache to expire: only the editor's change of an item and the daily sync purge them.
 */
export type CacheTag = 'digests' | 'issues' | 'news' | 'pictures' | 'vulnerabilities';

export interface CachePolicy {
  tags: CacheTag[];
  /** The query parameters that the answer depends on. Addresses that differ in others share it. */
  parameters: string[];
}

/** Lets a host keep this answer until one of `tags` is purged. Browsers always ask again. */
export function cachePublicly(
  c: RequestContext,
  tags: CacheTag[],
  parameters: string[] = [],
): void {
  c.header('Cache-Control', 'public, max-age=0, must-revalidate');
  c.env.mayCache?.({ tags, parameters });
}
