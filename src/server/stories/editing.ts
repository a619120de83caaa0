// What the editor can do to a story.
import { sql } from 'kysely';
import type { StoryChoices } from '../../contract/beat.ts';
import type { MergeResult } from '../../contract/desk.ts';
import type { NewsEdit } from '../../contract/news.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { invalid, notFound } from '../platform/http/errors.ts';
import type { Services } from '../platform/services.ts';
import { refuseUnknownCategory } from './beat/own-categories.ts';
import { absorbStories } from './grouping/merge.ts';
import { updateStories } from './update.ts';

/** `notices` tells what the merge did beyond the obvious. */
export async function mergeStories(services: Services, storyIds: number[]): Promise<MergeResult> {
  const { groupId, notices } = await updateStories(services, async (trx) => {
    const ids = await resolveStories(trx, storyIds);
    const [survivorId, ...absorbedIds] = ids;
    if (!survivorId || absorbedIds.length === 0) throw invalid('These are one story already.');

    const notices = await noticesOfMerging(trx, ids);
    await absorbStories(
      trx,
      absorbedIds.map((absorbedId) => ({ absorbedId, survivorId })),
    );
    await markArranged(trx, [survivorId]);
    return { storyIds: [survivorId], groupId: survivorId, notices };
  });
  return { groupId, notices };
}

async function noticesOfMerging(trx: Database, storyIds: number[]): Promise<string[]> {
  const parts = await trx
    .selectFrom('groups')
    .select(['dismissed', sql<boolean>`chosen_hidden is true`.as('hidden')])
    .where('id', '=', anyOf(storyIds))
    .execute();
  const differIn = (field: 'dismissed' | 'hidden'): boolean =>
    new Set(parts.map((part) => part[field])).size > 1;

  return [
    differIn('dismissed') && 'One was dismissed. The merged story is on the desk.',
    differIn('hidden') && 'One was hidden from the public, so the merged story is hidden too.',
  ].filter((notice) => notice !== false);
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

/** Corrects, hides, keeps or annotates a story, whether it is public or not. Returns its id of today. */
export async function chooseForStory(
  services: Services,
  storyId: number,
  choices: StoryChoices,
): Promise<number> {
  const { id } = await updateStories(services, async (trx) => {
    const [id = storyId] = await resolveStories(trx, [storyId]);
    await storeChoices(trx, id, choices, services.now());
    return { editedIds: [id], id };
  });
  return id;
}

export async function editNews(services: Services, id: number, edit: NewsEdit): Promise<void> {
  await updateStories(services, async (trx) => {
    const news = await trx
      .updateTable('news')
      .set({ id, editedTitle: edit.title, editedSummary: edit.summary })
      .where('id', '=', id)
      .returning('groupId')
      .executeTakeFirst();
    if (!news) throw notFound('News item');

    await storeChoices(trx, news.groupId, edit, services.now());
    return { editedIds: [news.groupId] };
  });
}

async function storeChoices(
  trx: Database,
  storyId: number,
  { severity, category, genre, hidden, kept, note }: StoryChoices,
  now: Date,
): Promise<void> {
  await refuseUnknownCategory(trx, category);

  await trx
    .updateTable('groups')
    .set({
      arranged: true,
      chosenSeverity: severity,
      chosenCategory: category,
      chosenGenre: genre,
      chosenHidden: hidden,
      note,
      ...(kept !== undefined && { keptAt: kept ? now : null }),
      ...(kept && { dismissed: false }),
    })
    .where('id', '=', storyId)
    .execute();

  // `applyChoices` carries a choice to the news item, but takes none back.
  await trx
    .updateTable('news')
    .set({
      groupId: storyId,
      editedSeverity: severity,
      editedCategory: category,
      ...(hidden === null && { hidden: false }),
    })
    .where('groupId', '=', storyId)
    .execute();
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

export async function markArranged(trx: Database, storyIds: number[]): Promise<void> {
  await trx
    .updateTable('groups')
    .set({ arranged: true })
    .where('id', '=', anyOf(storyIds))
    .execute();
}
