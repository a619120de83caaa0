import { type RawBuilder, sql } from 'kysely';
import { parseQuery } from './query.ts';
import { allOf, matching } from './tsquery.ts';

/** Whether a row of `news` has every word of the text, whole, in any of search's spellings. */
export function newsMatching(text: string): RawBuilder<boolean> {
  const clauses = parseQuery(text, { wholeWords: true })?.clauses.filter(
    ({ required }) => required,
  );
  if (!clauses?.length) return sql`false`;

  const wanted = allOf(clauses.map(matching));
  return sql`news.id in (select news_id from search_news where terms @@ ${wanted}::tsquery)`;
}
