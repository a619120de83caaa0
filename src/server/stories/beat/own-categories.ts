import type { OwnCategory } from '../../../contract/beat.ts';
import { CATEGORIES } from '../../../lib/rating.ts';
import type { Database } from '../../platform/db/database.ts';
import { invalid } from '../../platform/http/errors.ts';

/** The oldest first. */
export function listOwnCategories(db: Database): Promise<OwnCategory[]> {
  return db
    .selectFrom('ownCategories')
    .select(['id', 'name', 'keywords'])
    .where('retired', '=', false)
    .orderBy('id')
    .execute();
}

/** The six that are built in, then the editor's. */
export async function listCategories(db: Database): Promise<string[]> {
  return [...CATEGORIES, ...(await listOwnCategories(db)).map(({ name }) => name)];
}

/** `field` is the name that the error gives the input. */
export async function refuseUnknownCategory(
  db: Database,
  category: string | null | undefined,
  field = 'category',
): Promise<void> {
  if (!category) return;

  const known = await listCategories(db);
  if (!known.includes(category)) throw invalid(`${field}: must be one of ${known.join(', ')}.`);
}
