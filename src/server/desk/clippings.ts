import { sql } from 'kysely';
import type { Clipping } from '../../contract/reading.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { markArranged, resolveStories } from '../stories/editing.ts';

/** With those of the stories that were merged into it, which get them back if that is undone. */
export function listClippings(db: Database, groupId: number): Promise<Clipping[]> {
  return db
    .selectFrom('clippings')
    .innerJoin('groups', 'groups.id', 'groupId')
    .select(['clippings.id', 'text', 'source', 'url'])
    .where((eb) => eb(eb.fn.coalesce('mergedInto', 'groups.id'), '=', groupId))
    .orderBy('clippings.id')
    .execute();
}

/** Keeping it twice keeps it once. */
export async function keepClipping(
  db: Database,
  storyId: number,
  clipping: Omit<Clipping, 'id'>,
): Promise<void> {
  const [groupId = storyId] = await resolveStories(db, [storyId]);
  const kept = await listClippings(db, groupId);
  if (kept.some(({ text, url }) => text === clipping.text && url === clipping.url)) return;

  await db
    .insertInto('clippings')
    .values({ ...clipping, groupId })
    .execute();
  // Grouping must not take the story's reports from under it.
  await markArranged(db, [groupId]);
}

/** When one story has become these, each passage goes with the report that it was taken from. */
export async function divideClippings(db: Database, groupIds: number[]): Promise<void> {
  await sql`
    update clippings set group_id = report.group_id
    from groups as holder, feed_items as report
    where holder.id = clippings.group_id and coalesce(merged_into, holder.id) = ${anyOf(groupIds)}
      and report.link = url and report.group_id = ${anyOf(groupIds)}
      and report.group_id <> coalesce(merged_into, holder.id)
  `.execute(db);
}

export async function dropClipping(db: Database, id: number): Promise<void> {
  await db.deleteFrom('clippings').where('id', '=', id).execute();
}
