import type { CacheTag } from '../server/platform/http/caching.ts';
import type { Services } from '../server/platform/services.ts';

/**
 * Purges once, after `work`, all that it asks for: Netlify refuses a third purge of a tag within
 * five seconds. What was changed before a failure is purged too.
 */
export async function withMergedPurges<T>(
  services: Services,
  work: (services: Services) => Promise<T>,
): Promise<T> {
  const tags = new Set<CacheTag>();
  async function purgeCache(asked: CacheTag[]): Promise<void> {
    for (const tag of asked) tags.add(tag);
  }

  try {
    return await work({ ...services, purgeCache });
  } finally {
    if (tags.size > 0) await services.purgeCache([...tags]);
  }
}
