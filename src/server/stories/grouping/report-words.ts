// An index of the reports' words. With it the database finds the few stories that a new report may
// belong to, and counts the words of the rest, so that their texts need not be sent at every run.
import fnv1a from 'fnv1a';
import { type RawBuilder, sql } from 'kysely';
import type { Database } from '../../platform/db/database.ts';
import { anyOf, rowsOf } from '../../platform/db/rows-of.ts';
import { OPENING_LENGTH } from '../rating/reading.ts';
import { wordReader } from './terms.ts';
import type { Background, Text } from './vectors.ts';

/** A condition on `feed_items`. */
type Window = RawBuilder<boolean>;

type Worded = Pick<Text, 'title' | 'content' | 'cves'>;

/** For each new report. */
const NEAREST_REPORTS = 8;

/** The rarest shared words are followed whatever their uses, some more only if they have few. */
const FOLLOWED = { always: 5, atMost: 25, maxUses: 150 };

const TITLE_WEIGHT = 2;
const INDEXED_AT_ONCE = 2000;

/** Reports are indexed when they are first searched, so upgrades and restores need no step of their own. */
export async function indexWords(trx: Database, window: Window): Promise<void> {
  const wordsOf = wordLister();

  for (let more = true; more; ) {
    const { rows } = await sql<Worded & { id: number }>`
      select id, title, left(content, ${sql.lit(OPENING_LENGTH)}) as content, cves from feed_items
      where ${window} and not exists (select from report_words where item_id = id)
      limit ${INDEXED_AT_ONCE}
    `.execute(trx);
    if (rows.length === 0) return;

    const indexed = rows.map((row) => ({ id: row.id, words: [...wordsOf(row).keys()].map(keyOf) }));
    await sql`
      insert into report_words (item_id, words)
      select id, words from ${rowsOf(indexed, { id: 'integer', words: 'integer[]' })}
    `.execute(trx);
    more = rows.length === INDEXED_AT_ONCE;
  }
}

/** The stories of the reports that share the most rare words with each of `fresh`. */
export async function findNearStories(
  trx: Database,
  window: Window,
  size: number,
  fresh: Worded[],
): Promise<number[]> {
  const wordsOf = wordLister();
  const asked = fresh.flatMap((text, report) =>
    [...wordsOf(text)].map(([word, weight]) => ({ report, word: keyOf(word), weight })),
  );

  const { rows } = await sql<{ groupId: number }>`
    with asked as (
      select * from ${rowsOf(asked, { report: 'integer', word: 'integer', weight: 'real' })}
    ), users as materialized (
      select word, array_agg(id) as ids, count(*) as uses
      from ${usesIn(window)} where word = ${anyOf([...new Set(asked.map(({ word }) => word))])}
      group by word
    ), ranked as (
      select report, ids, uses, worth, row_number() over (partition by report order by worth desc, word) as rank
      from asked join users using (word), lateral (select weight * ln((${size}::float8 + 1) / uses) ^ 2 as worth) as rarity
    ), near as (
      select id, row_number() over (partition by report order by sum(worth) desc, id desc) as place
      from ranked, unnest(ids) as id
      where rank <= ${FOLLOWED.always} or (rank <= ${FOLLOWED.atMost} and uses <= ${FOLLOWED.maxUses})
      group by report, id
    )
    select distinct group_id from near join feed_items using (id) where place <= ${NEAREST_REPORTS}
  `.execute(trx);
  return rows.map(({ groupId }) => groupId);
}

/** How many of the window's other reports use each word of `texts`. */
export async function countBackground(
  trx: Database,
  window: Window,
  texts: (Worded & { id: number })[],
): Promise<Background> {
  const wordsOf = wordLister();
  const words = [...new Set(texts.flatMap((text) => [...wordsOf(text).keys()]))];
  const others = sql<boolean>`${window} and not id = ${anyOf(texts.map(({ id }) => id))}`;
  const keys = words.map(keyOf);

  const { rows } = await sql<{ size: number; uses: number[] }>`
    select (select count(*)::integer from feed_items where ${others}) as size, array(
      select coalesce(uses, 0)::integer
      from unnest(${keys}::integer[]) with ordinality as asked (word, position)
      left join (
        select word, count(*) as uses from ${usesIn(others)} where word = ${anyOf(keys)} group by word
      ) as counted using (word)
      order by position
    ) as uses
  `.execute(trx);

  const { size = 0, uses = [] } = rows[0] ?? {};
  return { size, uses: new Map(words.map((word, index) => [word, uses[index] ?? 0])) };
}

function usesIn(window: Window): RawBuilder<unknown> {
  return sql`(
    select id, unnest(words) as word from feed_items join report_words on item_id = id where ${window}
  ) as used`;
}

/** Returns a function that gives a text's words and CVE ids, each with its weight in a search. */
function wordLister(): (text: Worded) => Map<string, number> {
  const readWords = wordReader();

  return ({ title, content, cves }) =>
    new Map([
      ...readWords(content, false).map(({ term }) => [term, 1] as const),
      ...readWords(title, true).map(({ term }) => [term, TITLE_WEIGHT] as const),
      ...cves.map((id) => [id, TITLE_WEIGHT] as const),
    ]);
}

function keyOf(word: string): number {
  return fnv1a(word) | 0;
}
