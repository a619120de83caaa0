import type { OwnCategory } from '../../../contract/beat.ts';
import type { IssueUpdate } from '../../../contract/issues.ts';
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
async function listCategories(db: Database): Promise<string[]> {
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

/** A story block may also have a category that was deleted or renamed since it was written. */
export async function refuseUnknownInBlocks(
  db: Database,
  { blocks, stories }: Pick<IssueUpdate, 'blocks' | 'stories'>,
): Promise<void> {
  const [field, given] = blocks ? ['blocks', blocks] : ['stories', stories ?? []];
  const used = given.map((block) => ('category' in block ? block.category : undefined));
  const isBuiltIn = (name?: string): boolean => !name || CATEGORIES.some((known) => known === name);
  if (used.every(isBuiltIn)) return;

  const ever = await db.selectFrom('ownCategories').select('name').execute();
  const index = used.findIndex(
    (name) => !isBuiltIn(name) && !ever.some((own) => own.name === name),
  );
  await refuseUnknownCategory(db, used[index], `${field}.${index}.category`);
}
