import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { invalid, notFound } from '../platform/http/errors.ts';
import type { Services } from '../platform/services.ts';
import { indexNews } from '../search/index-news.ts';
import { describeStories } from './describe.ts';
import { createStories } from './grouping/group-reports.ts';
import { changeGroups } from './grouping/lock.ts';
import { absorbStories } from './grouping/merge.ts';
import { findReports } from './reports.ts';

/** The editor's merge. Returns the id of the group that stays. */
export async function mergeStories(services: Services, groupIds: number[]): Promise<number> {
  const groupId = await changeGroups(services.db, async (trx) => {
    const [survivorId, ...absorbedIds] = await resolveStories(trx, groupIds);
    if (!survivorId || absorbedIds.length === 0) throw invalid('These are one story already.');

    await absorbStories(
      trx,
      absorbedIds.map((absorbedId) => ({ absorbedId, survivorId })),
    );
    await settle(trx, [survivorId]);
    return survivorId;
  });

  await services.purgeCache(['news']);
  return groupId;
}

/** The editor's split: the items become a story of their own. Returns its group's id. */
export async function splitStory(
  services: Services,
  groupId: number,
  itemIds: number[],
): Promise<number> {
  const splitId = await changeGroups(services.db, async (trx) => {
    const [oldId = groupId] = await resolveStories(trx, [groupId]);
    const reports = (await findReports(trx, [oldId])).get(oldId) ?? [];
    const staying = reports.filter(({ id }) => !itemIds.includes(id));

    if (reports.length - staying.length !== new Set(itemIds).size) {
      throw invalid('itemIds: must all be items of this story.');
    }
    if (staying.length === 0) throw invalid('itemIds: at least one item must stay in the story.');

    const [newId = 0] = await createStories(trx, 1, services.now());
    await trx
      .updateTable('feedItems')
      .set({ groupId: newId })
      .where('id', '=', anyOf(itemIds))
      .execute();

    // The news item follows the items that it was made from.
    if (!staying.some(({ processed }) => processed)) {
      await trx.updateTable('news').set({ groupId: newId }).where('groupId', '=', oldId).execute();
    }
    await settle(trx, [oldId, newId]);
    await hideAlike(trx, oldId, newId);
    return newId;
  });

  await services.purgeCache(['news']);
  return splitId;
}

/** The groups that these ids stand for today, each once, the oldest first. */
export async function resolveStories(db: Database, groupIds: number[]): Promise<number[]> {
  const groups = await db
    .selectFrom('groups')
    .select(['id', 'mergedInto'])
    .where('id', '=', anyOf(groupIds))
    .execute();
  if (groups.length < new Set(groupIds).size) throw notFound('Story');

  return [...new Set(groups.map(({ id, mergedInto }) => mergedInto ?? id))].sort((a, b) => a - b);
}

async function settle(trx: Database, groupIds: number[]): Promise<void> {
  await trx
    .updateTable('groups')
    .set({ arranged: true })
    .where('id', '=', anyOf(groupIds))
    .execute();
  await describeStories(trx, groupIds);
}

/** A split must not make public what was hidden. */
async function hideAlike(trx: Database, oldId: number, newId: number): Promise<void> {
  const hiddenNews = trx.selectFrom('news').where('groupId', '=', oldId).where('hidden', '=', true);
  const hidden = await trx
    .updateTable('news')
    .set({ hidden: true })
    .where('groupId', '=', newId)
    .where((eb) => eb.exists(hiddenNews.select('id')))
    .returning('id')
    .executeTakeFirst();
  if (hidden) await indexNews(trx, [hidden.id]);
}
