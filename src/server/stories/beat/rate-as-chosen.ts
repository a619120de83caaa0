import { sql } from 'kysely';
import type { Genre } from '../../../lib/rating.ts';
import type { Database } from '../../platform/db/database.ts';
import { anyOf } from '../../platform/db/rows-of.ts';
import type { CveFacts } from '../../vulnerabilities/facts.ts';
import { type Rateable, type Rating, rate } from '../rating/rate.ts';

/** What a boosted word adds to a story's importance. */
const BOOST = 4;

interface Choices {
  chosenGenre: Genre | null;
  boostedBy: string | null;
}

/** The rating, with the genre that the editor chose and the words that they boost. */
export function rateAsChosen(story: Rateable & Choices, facts: CveFacts): Rating {
  const { chosenGenre: genre, boostedBy } = story;
  const evidence = { ...story.evidence, ...(genre && { genre, genreReason: 'not a report' }) };

  const rating = rate({ ...story, evidence }, facts);
  return { ...rating, importance: rating.importance + (boostedBy ? BOOST : 0) };
}

/** Those of the stories whose rating does not follow from their reports alone. */
export async function findAdjusted(trx: Database, storyIds: number[]): Promise<number[]> {
  if (storyIds.length === 0) return [];

  const stories = await trx
    .selectFrom('groups')
    .select('id')
    .where('id', '=', anyOf(storyIds))
    .where(sql<boolean>`num_nonnulls(chosen_severity, chosen_genre, boosted_by) > 0`)
    .execute();
  return stories.map(({ id }) => id);
}
