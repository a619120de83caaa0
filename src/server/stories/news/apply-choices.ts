import { sql } from 'kysely';
import type { Database } from '../../platform/db/database.ts';
import { anyOf } from '../../platform/db/rows-of.ts';
import { AUTOMATIC_CATEGORY, HELD_REASON, IS_HIDDEN } from '../beat/verdicts.ts';

/**
 * Carries the editor's choices from these stories to their news items, and holds back the
 * advertisements and off-topic items. Returns the ids of the items that changed.
 */
export async function applyChoices(trx: Database, storyIds: number[]): Promise<number[]> {
  if (storyIds.length === 0) return [];

  const { rows } = await sql<{ id: number }>`
    update news
    set hidden = wanted.hidden, held_reason = wanted.held_reason, auto_category = wanted.auto_category,
        edited_severity = wanted.severity, edited_category = wanted.category
    from (
      select news.id, ${AUTOMATIC_CATEGORY} as auto_category,
        -- The previous release, which serves during a deploy, stores choices on the item alone.
        ${IS_HIDDEN} or (hidden and held_reason is null and chosen_hidden is null) as hidden,
        coalesce(chosen_severity, edited_severity) as severity,
        coalesce(chosen_category, edited_category) as category,
        case when chosen_hidden is null and (not hidden or held_reason is not null)
          then ${HELD_REASON} end as held_reason
      from news join groups on groups.id = group_id
      where group_id = ${anyOf(storyIds)}
    ) as wanted
    where news.id = wanted.id
      and (news.hidden, news.held_reason, news.auto_category, edited_severity, edited_category)
        is distinct from
        (wanted.hidden, wanted.held_reason, wanted.auto_category, wanted.severity, wanted.category)
    returning news.id
  `.execute(trx);
  return rows.map(({ id }) => id);
}
