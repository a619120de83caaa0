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
export async function changeWords(
  services: Services,
  list: WordList,
  { add, remove }: WordChange,
): Promise<string[]> {
  await updateStories(services, async (trx) => {
    const staying = (await listWords(trx, list)).filter((word) => !remove.includes(word));
    const rows = [...new Set([...staying, ...add])].map((word) => ({ word }));
    if (rows.length > MAX_WORDS) throw invalid(`The list can have at most ${MAX_WORDS} words.`);

    await trx.deleteFrom(list).execute();
    if (rows.length > 0) await trx.insertInto(list).values(rows).execute();
    return { beatChanged: list === 'boostedWords' };
  });
  return listWords(services.db, list);
}
