import { sql } from 'kysely';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { IS_ARRANGED } from './beat/verdicts.ts';

/** Whether a story of any issue was made from the row of `groups`, or from one merged into it. */
export const IS_CITED = sql<boolean>`(
  exists (select from stories where stories.group_id = groups.id)
  or exists (
    select from groups as absorbed join stories on stories.group_id = absorbed.id
    where absorbed.merged_into = groups.id
  )
)`;

export const HAS_NO_REPORTS = sql<boolean>`not exists (select from feed_items where group_id = groups.id)`;

/** Whether no report, news item or issue refers to the row of `groups`, and it is not kept, annotated or clipped. */
export const IS_UNUSED = sql<boolean>`(
  merged_into is null and kept_at is null and note = '' and ${HAS_NO_REPORTS}
  and not exists (select from news where group_id = groups.id)
  and not ${IS_CITED}
  and not exists (
    select from clippings join groups as part on part.id = clippings.group_id
    where groups.id in (part.id, part.merged_into)
  )
)`;

export async function dropUnused(trx: Database, storyIds: number[]): Promise<void> {
  if (storyIds.length === 0) return;

  await trx
    .deleteFrom('groups')
    .where('id', '=', anyOf(storyIds))
    .where(IS_UNUSED)
    // It holds the editor's note, rating or verdict, which apply again if its reports return.
    .where(sql<boolean>`not (${IS_ARRANGED} or dismissed)`)
    .execute();
}
