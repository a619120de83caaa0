// What the editor can do to a story.
import type { StoryChoices } from '../../contract/beat.ts';
import type { NewsEdit } from '../../contract/news.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { notFound } from '../platform/http/errors.ts';
import type { Services } from '../platform/services.ts';
import { refuseUnknownCategory } from './beat/own-categories.ts';
import { recordingEdits } from './edits.ts';
import { isHeldBack } from './rating/genre.ts';
import { updateStories } from './update.ts';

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
    await recordingEdits(trx, id, () => storeChoices(trx, id, choices, services.now()));
    return { editedIds: [id], id };
  });
  return id;
}

export async function editNews(services: Services, id: number, edit: NewsEdit): Promise<void> {
  await updateStories(services, async (trx) => {
    const news = await trx
      .selectFrom('news')
      .select('groupId')
      .where('id', '=', id)
      .executeTakeFirst();
    if (!news) throw notFound('News item');

    await recordingEdits(trx, news.groupId, async () => {
      await trx
        .updateTable('news')
        .set({ id, editedTitle: edit.title, editedSummary: edit.summary })
        .where('id', '=', id)
        .execute();
      await storeChoices(trx, news.groupId, edit, services.now());
    });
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

  // To call it an advertisement takes back an earlier "let it through".
  if (genre && isHeldBack(genre)) {
    await trx
      .updateTable('groups')
      .set({ chosenHidden: null })
      .where('id', '=', storyId)
      .where('chosenHidden', '=', false)
      .execute();
  }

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
