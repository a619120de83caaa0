import { sql } from 'kysely';
import type { ContentType } from '../../lib/search-query.ts';
import { stem } from '../../lib/stem.ts';
import type { Database } from '../platform/db/database.ts';
import type { Query } from './query.ts';
import type { Spelling } from './spellings.ts';

/** One letter away from a shorter word there is usually just another word. */
const MENDABLE = /^[a-z]{5,24}$/;
const MAX_MENDED_WORDS = 3;
const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];

/**
 * The query with each word that no document has widened to the indexed words one typo away.
 * They are looked up in the index itself: a word list would have to forget what is withdrawn.
 */
export async function mendTypos(
  db: Database,
  query: Query,
  types: ContentType[],
): Promise<Query | undefined> {
  const words = query.ordinaryWords.filter((word) => MENDABLE.test(word));
  const known = await indexedAmong(db, words.map(stem), types);
  const unknown = words.filter((word) => !known.has(stem(word)));
  if (unknown.length > MAX_MENDED_WORDS) return undefined;

  const guesses = new Map(unknown.map((word) => [stem(word), oneTypoAway(word).map(stem)]));
  const found = await indexedAmong(db, [...guesses.values()].flat(), types);
  if (found.size === 0) return undefined;

  const mendsOf = (term: string): string[] => guesses.get(term)?.filter((g) => found.has(g)) ?? [];
  const widen = (spelling: Spelling): Spelling =>
    spelling.map((slot) => ({
      ...slot,
      terms: [...new Set([...slot.terms, ...slot.terms.flatMap(mendsOf)])],
    }));

  return {
    ...query,
    clauses: query.clauses.map((clause) => ({ ...clause, exact: clause.exact.map(widen) })),
    phrases: query.phrases.map(widen),
  };
}

/** With one letter dropped, added or replaced, or two swapped. */
function oneTypoAway(word: string): string[] {
  return Array.from({ length: word.length + 1 }, (_, index) => {
    const [before, after] = [word.slice(0, index), word.slice(index)];
    return [
      before + after.slice(1),
      before + after.charAt(1) + after.charAt(0) + after.slice(2),
      ...ALPHABET.flatMap((letter) => [before + letter + after, before + letter + after.slice(1)]),
    ];
  }).flat();
}

async function indexedAmong(
  db: Database,
  terms: string[],
  types: ContentType[],
): Promise<Set<string>> {
  if (terms.length === 0) return new Set();

  const { rows } = await sql<{ term: string }>`
    select term from indexed_among(${[...new Set(terms)]}, ${types}) as term
  `.execute(db);
  return new Set(rows.map(({ term }) => term));
}
