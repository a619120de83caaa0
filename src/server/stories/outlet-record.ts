import { sql } from 'kysely';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';

/** The log-odds where the editor has overruled the rules on all of an outlet's stories. */
const FULL_LEAN = { heldBack: 4, letThrough: 8 };

/** As if so many more had been left alone. It takes more to lean towards hiding. */
const UNTOUCHED = { heldBack: 4, letThrough: 2 };

/**
 * By feed: what the editor's own verdicts add to the log-odds for holding back its next story.
 * Only stories of one outlet count, since the others are never held back.
 */
export async function findOutletLeans(
  db: Database,
  feedIds: number[],
): Promise<Map<number, number>> {
  const { rows } = await sql<{
    feedId: number;
    stories: number;
    doubted: number;
    heldBack: number;
    letThrough: number;
  }>`
    select feed_id, count(*)::integer as stories,
      count(*) filter (where is_doubted)::integer as doubted,
      count(*) filter (where verdict)::integer as held_back,
      count(*) filter (where is_doubted and not verdict)::integer as let_through
    from feed_items join groups on groups.id = group_id,
      lateral (
        select evidence ->> 'genre' in ('promo', 'offtopic') as is_doubted,
          coalesce(chosen_hidden, chosen_genre in ('promo', 'offtopic')) as verdict
      ) as judged
    where jsonb_array_length(outlets) = 1 and paid_label is null and feed_id in (
      select feed_id from groups join feed_items on group_id = groups.id
      where (chosen_genre is not null or chosen_hidden is not null) and feed_id = ${anyOf(feedIds)}
    )
    group by feed_id
  `.execute(db);

  return new Map(
    rows.map(({ feedId, stories, doubted, heldBack, letThrough }) => [
      feedId,
      (FULL_LEAN.heldBack * heldBack) / (stories + UNTOUCHED.heldBack) -
        (FULL_LEAN.letThrough * letThrough) / (doubted + UNTOUCHED.letThrough),
    ]),
  );
}
