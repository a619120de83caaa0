import {
  MAX_OWN_CATEGORIES,
  type OwnCategory,
  type OwnCategoryInput,
} from '../../../contract/beat.ts';
import { CATEGORIES } from '../../../lib/rating.ts';
import type { Database } from '../../platform/db/database.ts';
import { HttpError, invalid, notFound } from '../../platform/http/errors.ts';
import type { Services } from '../../platform/services.ts';
import { updateStories } from '../update.ts';
import { listOwnCategories } from './own-categories.ts';

export async function addCategory(services: Services, input: OwnCategoryInput): Promise<void> {
  await updateStories(services, async (trx) => {
    const others = await listOwnCategories(trx);
    refuseTakenName(input.name, others);
    if (others.length >= MAX_OWN_CATEGORIES) {
      throw invalid(`You can have at most ${MAX_OWN_CATEGORIES} categories of your own.`);
    }

    await trx
      .insertInto('ownCategories')
      .values(input)
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ ...input, retired: false }))
      .execute();
    return { beatChanged: true };
  });
}

export async function changeCategory(
  services: Services,
  id: number,
  changes: Partial<OwnCategoryInput>,
): Promise<void> {
  await updateStories(services, async (trx) => {
    const { name, others } = await findCategory(trx, id);
    const input = { name, ...changes };
    refuseTakenName(input.name, others);

    await trx
      .deleteFrom('ownCategories')
      .where('name', '=', input.name)
      .where('retired', '=', true)
      .execute();
    await trx.updateTable('ownCategories').set(input).where('id', '=', id).execute();
    if (name === input.name) return { beatChanged: true };

    await trx.insertInto('ownCategories').values({ name, keywords: [], retired: true }).execute();
    return { beatChanged: true, editedIds: await replaceChoice(trx, name, input.name) };
  });
}

/** Its stories go back to the rules. Story blocks keep it, so its name stays valid there. */
export async function retireCategory(services: Services, id: number): Promise<void> {
  await updateStories(services, async (trx) => {
    const { name } = await findCategory(trx, id);
    await trx.updateTable('ownCategories').set({ retired: true }).where('id', '=', id).execute();
    return { beatChanged: true, editedIds: await replaceChoice(trx, name, null) };
  });
}

async function findCategory(trx: Database, id: number) {
  const all = await listOwnCategories(trx);
  const category = all.find((own) => own.id === id);
  if (!category) throw notFound('Category');
  return { ...category, others: all.filter((own) => own !== category) };
}

function refuseTakenName(wanted: string, others: OwnCategory[]): void {
  const names = [...CATEGORIES, ...others.map(({ name }) => name)];
  const taken = names.find((name) => name.toLowerCase() === wanted.toLowerCase());
  if (taken) throw new HttpError(409, 'CATEGORY_EXISTS', `There is a category ${taken} already.`);
}

/** Returns the stories for which the editor had chosen the category. */
async function replaceChoice(trx: Database, from: string, to: string | null): Promise<number[]> {
  await trx
    .updateTable('news')
    .set({ editedCategory: to })
    .where('editedCategory', '=', from)
    .execute();
  const stories = await trx
    .updateTable('groups')
    .set({ chosenCategory: to })
    .where('chosenCategory', '=', from)
    .returning('id')
    .execute();
  return stories.map(({ id }) => id);
}
