import { sql } from 'kysely';
import type { Database } from '../../platform/db/database.ts';
import { anyOf, rowsOf } from '../../platform/db/rows-of.ts';
import { listOwnCategories } from './own-categories.ts';
import { wholeWords } from './whole-words.ts';

/**
 * Notes on the stories which boosted word and which of the editor's categories their headlines
 * have, and returns the ids of those that changed. A category needs the leading headline, or half
 * of them, and the oldest category wins.
 */
export async function matchWords(trx: Database, storyIds: number[] | 'all'): Promise<number[]> {
  if (storyIds.length === 0) return [];

  const boosted = (await trx.selectFrom('boostedWords').select('word').execute()).map(
    ({ word }) => word,
  );
  const categories = (await listOwnCategories(trx)).filter(({ keywords }) => keywords.length > 0);
  const words = [...boosted, ...categories.flatMap(({ keywords }) => keywords)];
  if (words.length === 0 && storyIds !== 'all') return [];

  const patterns = categories.map((own) => ({ ...own, pattern: wholeWords(own.keywords) }));
  const { rows } = await sql<{ id: number }>`
    with patterns as materialized (
      select * from ${rowsOf(patterns, { id: 'integer', name: 'text', pattern: 'text' })}
    ),
    matched as materialized (
      select id, own.name, own.keyword,
        (regexp_match(headlines, ${patternOf(boosted)}::text, 'i'))[1] as boosted_by
      from groups left join lateral (
        select name, (regexp_match(headlines, pattern, 'i'))[1] as keyword from patterns
        where headlines ~* pattern and (title ~* pattern or (
          select avg((headline ~* pattern)::int) >= 0.5
          from string_to_table(headlines, chr(10)) as headline
        ))
        order by patterns.id limit 1
      ) as own on true
      where ${storyIds === 'all' ? sql`merged_into is null` : sql`id = ${anyOf(storyIds)}`}
        and (num_nonnulls(boosted_by, own_category) > 0 or headlines ~* ${patternOf(words)}::text)
    )
    update groups set boosted_by = matched.boosted_by, own_category = name, own_keyword = keyword
    from matched
    where groups.id = matched.id
      and (groups.boosted_by, own_category, own_keyword)
        is distinct from (matched.boosted_by, name, keyword)
    returning groups.id
  `.execute(trx);
  return rows.map(({ id }) => id);
}

function patternOf(words: string[]): string | null {
  return words.length > 0 ? wholeWords(words) : null;
}
