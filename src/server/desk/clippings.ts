import type { Clipping } from '../../contract/reading.ts';
import type { Database } from '../platform/db/database.ts';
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

export async function dropClipping(db: Database, id: number): Promise<void> {
  await db.deleteFrom('clippings').where('id', '=', id).execute();
}
