import { sql } from 'kysely';
import type { Database } from '../platform/db/database.ts';
import { anyOf, rowsOf } from '../platform/db/rows-of.ts';
import { wholeWords } from '../stories/beat/whole-words.ts';
import { otherNames } from '../subjects/look-up.ts';

export function wordsOf(filter: string): string[] {
  return filter.split(/\s+/).filter(Boolean);
}

/** The ids of the stories that have every word of the text, or one of its other names. */
export async function findStoriesWith(db: Database, text: string): Promise<number[]> {
  // Each word may stand in another of the story's texts. A longer one leaves fewer to look through.
  let found: number[] | undefined;
  for (const word of [...new Set(wordsOf(text))].sort((a, b) => b.length - a.length)) {
    found = await findStoriesHolding(db, word, found);
    if (found.length === 0) break;
  }

  // A name that holds the text has been found already.
  const names = (await otherNames(db, text)).filter(
    (name) => !name.toLowerCase().includes(text.toLowerCase()),
  );
  return [...(found ?? []), ...(await findStoriesNaming(db, names))];
}

async function findStoriesHolding(db: Database, word: string, among?: number[]): Promise<number[]> {
  const { rows } = await sql<{ ids: number[] }>`
    select array(
      select distinct id from (
        select id, searched as words from groups
        union all select group_id, lower(edited_title) from news where edited_title is not null
        union all select group_id, words from article_words join feed_items on id = report_id
      ) as texts
      where ${among ? sql`id = ${anyOf(among)}` : sql`id is not null`}
        and strpos(words, lower(${word})) > 0
    ) as ids
  `.execute(db);
  return rows[0]?.ids ?? [];
}

/** A name counts with the capitals that make it one. The index finds where its first word stands. */
async function findStoriesNaming(db: Database, names: string[]): Promise<number[]> {
  if (names.length === 0) return [];

  // A vendor has hundreds of products, and one pattern for all of them is slow on every row.
  const byFirstWord = Map.groupBy(names, (name) => /[\p{L}\p{N}]+/u.exec(name)?.[0] ?? '');
  const searches = [...byFirstWord].map(([word, alike]) => ({
    spellings: `${word} ${word}s ${word}es`,
    pattern: wholeWords(alike),
  }));

  const { rows } = await sql<{ ids: number[] }>`
    select array(
      select unnest(array(
        select id from groups
        where searched_words(searched) && string_to_array(lower(spellings), ' ')
          and concat_ws(' ', headlines, excerpt, note) ~ pattern
      )) from ${rowsOf(searches, { spellings: 'text', pattern: 'text' })}
      union
      select group_id from news where edited_title ~ ${wholeWords(names)}
    ) as ids
  `.execute(db);
  return rows[0]?.ids ?? [];
}
