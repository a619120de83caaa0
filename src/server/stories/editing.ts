// What the editor can do to a story.
import { sql } from 'kysely';
import type { NewsEdit } from '../../contract/news.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { invalid, notFound } from '../platform/http/errors.ts';
import type { Services } from '../platform/services.ts';
import { createStories } from './grouping/group-reports.ts';
import { absorbStories } from './grouping/merge.ts';
import { findReports } from './reports.ts';
import { updateStories } from './update.ts';

/** Returns the id of the story that stays. */
export async function mergeStories(services: Services, storyIds: number[]): Promise<number> {
  const { survivorId } = await updateStories(services, async (trx) => {
    const [survivorId, ...absorbedIds] = await resolveStories(trx, storyIds);
    if (!survivorId || absorbedIds.length === 0) throw invalid('These are one story already.');

    await absorbStories(
      trx,
      absorbedIds.map((absorbedId) => ({ absorbedId, survivorId })),
    );
    await markArranged(trx, [survivorId]);
    return { storyIds: [survivorId], survivorId };
  });
  return survivorId;
}

/** The reports become a story of their own. Returns its id. */
export async function splitStory(
  services: Services,
  storyId: number,
  reportIds: number[],
): Promise<number> {
  const { newId } = await updateStories(services, async (trx) => {
    const [oldId = storyId] = await resolveStories(trx, [storyId]);
    const reports = (await findReports(trx, [oldId])).get(oldId) ?? [];
    const leaving = reports.filter(({ id }) => reportIds.includes(id));
    const staying = reports.filter(({ id }) => !reportIds.includes(id));

    if (leaving.length !== new Set(reportIds).size) {
      throw invalid('itemIds: must all be items of this story.');
    }
    if (staying.length === 0) throw invalid('itemIds: at least one item must stay in the story.');

    const [newId = 0] = await createStories(trx, 1, services.now());
    await trx
      .updateTable('feedItems')
      .set({ groupId: newId })
      .where('id', '=', anyOf(reportIds))
      .execute();

    // The news item follows the reports that it was made from.
    if (leaving.some(({ processed }) => processed)) {
      await (staying.some(({ processed }) => processed) ? hideAlike : moveNews)(trx, oldId, newId);
    }
    await markArranged(trx, [oldId, newId]);
    return { storyIds: [oldId, newId], newId };
  });
  return newId;
}

export async function dismissStories(
  services: Services,
  storyIds: number[],
  dismissed: boolean,
): Promise<void> {
  await updateStories(services, async (trx) => {
    const ids = await resolveStories(trx, storyIds);
    await trx.updateTable('groups').set({ dismissed }).where('id', '=', anyOf(ids)).execute();
    return {};
  });
}

export async function editNews(services: Services, id: number, edit: NewsEdit): Promise<void> {
  await updateStories(services, async (trx) => {
    const news = await trx
      .updateTable('news')
      .set((eb) => ({
        hidden: edit.hidden ?? eb.ref('hidden'),
        editedTitle: edit.title,
        editedSummary: edit.summary,
        editedSeverity: edit.severity,
        editedCategory: edit.category,
      }))
      .where('id', '=', id)
      .returning('groupId')
      .executeTakeFirst();
    if (!news) throw notFound('News item');

    return { editedIds: [news.groupId] };
  });
}

/** The stories that these ids stand for today, each once, the oldest first. */
export async function resolveStories(db: Database, groupIds: number[]): Promise<number[]> {
  const groups = await db
    .selectFrom('groups')
    .select(['id', 'mergedInto'])
    .where('id', '=', anyOf(groupIds))
    .execute();
  if (groups.length < new Set(groupIds).size) throw notFound('Story');

  return [...new Set(groups.map(({ id, mergedInto }) => mergedInto ?? id))].sort((a, b) => a - b);
}

async function markArranged(trx: Database, storyIds: number[]): Promise<void> {
  await trx
    .updateTable('groups')
    .set({ arranged: true })
    .where('id', '=', anyOf(storyIds))
    .execute();
}

async function moveNews(trx: Database, oldId: number, newId: number): Promise<void> {
  await trx.updateTable('news').set({ groupId: newId }).where('groupId', '=', oldId).execute();
}

/** A split must not make public what was hidden. The copy gets its own words afterwards. */
async function hideAlike(trx: Database, oldId: number, newId: number): Promise<void> {
  await sql`
    insert into news (
      group_id, hidden, auto_title, auto_summary, auto_severity, auto_category, source, published_at
    )
    select ${newId}, true, auto_title, auto_summary, auto_severity, auto_category, source, published_at
    from news where group_id = ${oldId} and hidden
  `.execute(trx);
}
