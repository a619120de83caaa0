import type { RequestContext } from './router.ts';

/** What a cached answer was made from. A change purges its tag. */
export type CacheTag = 'issues' | 'news' | 'vulnerabilities';

/** A purge can fail, so nothing stays cached for longer than this. */
const CDN_SECONDS = 6 * 60 * 60;

/**
 * Lets the CDN keep this answer until one of `tags` is purged. Browsers always ask again.
 * `parameters` names the query parameters that the answer depends on; others share its entry.
 */
export function cachePublicly(
  c: RequestContext,
  tags: CacheTag[],
  parameters: string[] = [],
): void {
  c.header('Cache-Control', 'public, max-age=0, must-revalidate');
  c.header('Netlify-CDN-Cache-Control', `public, durable, s-maxage=${CDN_SECONDS}`);
  c.header('Netlify-Cache-Tag', tags.join(','));
  // The list can't be empty, and without it every `?utm_…` would wake the database.
  c.header('Netlify-Vary', `query=${parameters.join('|') || 'none'}`);
}
