// The words that the editor mutes and boosts.
import { MAX_WORDS, type WordChange } from '../../contract/beat.ts';
import type { Database } from '../platform/db/database.ts';
import { invalid } from '../platform/http/errors.ts';
import type { Services } from '../platform/services.ts';
import { updateStories } from '../stories/update.ts';

type WordList = 'mutedWords' | 'boostedWords';

export async function listWords(db: Database, list: WordList): Promise<string[]> {
  const rows = await db.selectFrom(list).select('word').orderBy('word').execute();
  return rows.map(({ word }) => word);
}

/** It leaves the other words alone, which another browser may have added. */
export function changeWords(
  services: Services,
  list: WordList,
  { add, remove }: WordChange,
): Promise<string[]> {
  return replaceWords(services, list, (words) => [
    ...words.filter((word) => !remove.includes(word)),
    ...add,
  ]);
}

/** Returns the list as it is afterwards. */
export async function replaceWords(
  services: Services,
  list: WordList,
  replace: (words: string[]) => string[],
): Promise<string[]> {
  await updateStories(services, async (trx) => {
    const rows = [...new Set(replace(await listWords(trx, list)))].map((word) => ({ word }));
    if (rows.length > MAX_WORDS) throw invalid(`The list can have at most ${MAX_WORDS} words.`);

    await trx.deleteFrom(list).execute();
    if (rows.length > 0) await trx.insertInto(list).values(rows).execute();
    return { beatChanged: list === 'boostedWords' };
  });
  return listWords(services.db, list);
}
