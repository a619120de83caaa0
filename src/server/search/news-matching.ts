import { type RawBuilder, sql } from 'kysely';
import { parseQuery } from './query.ts';
import { STOP_WORDS } from './spellings.ts';
import { allOf, matching, spelled } from './tsquery.ts';

/** Whether a row of `news` has every word of the text. The last may be unfinished. */
export function newsMatching(text: string): RawBuilder<boolean> {
  return sql`news.id in (select news_id from search_news where ${termsMatching(text)})`;
}

/** Whether a search row has every word of the text, in any of search's spellings. */
export function termsMatching(text: string, { wholeWords = false } = {}): RawBuilder<boolean> {
  // Search finds nothing for "f" or "for", but they are on the way to "Fortinet".
  const word = text.trim().toLowerCase();
  if (!wholeWords && (/^[a-z]$/.test(word) || STOP_WORDS.has(word))) {
    return sql`terms @@ ${spelled([{ terms: [], prefix: word }])}::tsquery`;
  }

  const query = parseQuery(text, { wholeWords, exactSigns: true });
  const clauses = query?.clauses.filter(({ required }) => required) ?? [];
  return clauses.length > 0 ? sql`terms @@ ${allOf(clauses.map(matching))}::tsquery` : sql`false`;
}
