import type { Database } from '../platform/db/database.ts';

/** By slug: when each published issue last changed, as its `updatedAt` spells it. */
export async function listChangeTimes(db: Database): Promise<Map<string, string>> {
  const issues = await db
    .selectFrom('newsletters')
    .select(['slug', 'updatedAt'])
    .where('status', '=', 'published')
    .execute();
  return new Map(issues.map(({ slug, updatedAt }) => [slug, updatedAt.toISOString()]));
}
