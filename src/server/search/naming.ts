import { sql } from 'kysely';
import { inBatches } from '../../lib/lists.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import type { Subject } from '../subjects/directory.ts';
import { exactSpellings, inARow } from './spellings.ts';
import { tokenize } from './tokens.ts';
import { anyOf as eitherOf, spelled } from './tsquery.ts';

export interface Naming {
  storyIds: number[];
  newsletterIds: number[];
}

/** What has to be read again when these subjects change: whatever has them, or spells their names. */
export async function findNaming(db: Database, subjects: Subject[]): Promise<Naming> {
  const slugs = anyOf(subjects.map(({ slug }) => slug));
  const spellings = subjects.flatMap(({ names }) => names.flatMap(({ text }) => spellingsOf(text)));
  const queries = [...inBatches(spellings)].map(eitherOf);
  const isSpelled = sql`terms @@ any (${queries}::text[]::tsquery[])`;

  const stories = await sql<{ id: number }>`
    select group_id as id from news where id in (
      select news_id from news_subjects where subject = ${slugs}
      union select news_id from search_news where ${isSpelled}
    )
  `.execute(db);
  const issues = await sql<{ id: number }>`
    select newsletter_id as id from passage_subjects join passages on passages.id = passage_id
    where subject = ${slugs}
    union select newsletter_id from search_passages where ${isSpelled}
  `.execute(db);

  return {
    storyIds: stories.rows.map(({ id }) => id),
    newsletterIds: issues.rows.map(({ id }) => id),
  };
}

function spellingsOf(name: string): string[] {
  const tokens = tokenize(name);
  const [first] = tokens;
  if (!first) return [];

  const words = tokens.flatMap((token) => token.words);
  const spellings =
    tokens.length === 1 ? exactSpellings(first) : [inARow(words), inARow([words.join('')])];
  return spellings.map((spelling) => spelled(spelling));
}
