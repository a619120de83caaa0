// What holds for a row of `groups` that has a saved link.
import { sql } from 'kysely';
import type { Outlet } from '../../document/story-block.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';

export const IS_SAVED = sql<boolean>`groups.id in (
  select group_id from feed_items where saved_at is not null and group_id is not null
)`;

export const IS_SAVED_SINCE_LAST_ISSUE = sql<boolean>`groups.id in (
  select group_id from feed_items
  where group_id is not null and saved_at > (
    select coalesce(max(first_published_at), '-infinity') from newsletters where status = 'published'
  )
)`;

export const IS_SAVED_ALONE = sql<boolean>`(
  ${IS_SAVED} and not exists (select from feed_items where group_id = groups.id and feed_id is not null)
)`;

export const SAVED_AT = sql<Date>`(select max(saved_at) from feed_items where group_id = groups.id)`;

/** The saved links of each of these stories that has any. */
export async function findSavedLinks(
  db: Database,
  groupIds: number[],
): Promise<Map<number | null, Outlet[]>> {
  const links = await db
    .selectFrom('feedItems')
    .leftJoin('feeds', 'feeds.id', 'feedId')
    .select(['groupId', 'link', sql<string>`coalesce(name, site_name)`.as('name')])
    .where('savedAt', 'is not', null)
    .where('groupId', '=', anyOf(groupIds))
    .orderBy('feedItems.id')
    .execute();

  const stories = [...Map.groupBy(links, ({ groupId }) => groupId)];
  return new Map(
    stories.map(([id, own]) => [id, own.map(({ name, link }) => ({ name, url: link ?? '' }))]),
  );
}
