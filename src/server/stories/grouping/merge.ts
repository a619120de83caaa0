import { sql } from 'kysely';
import type { Database } from '../../platform/db/database.ts';
import { anyOf, rowsOf } from '../../platform/db/rows-of.ts';

export interface Merge {
  absorbedId: number;
  survivorId: number;
}

/** Moves reports, news and the editor's choices to the surviving groups, and leaves pointers. */
export async function absorbStories(trx: Database, merges: Merge[]): Promise<void> {
  if (merges.length === 0) return;
  const given = rowsOf(merges, { absorbedId: 'integer', survivorId: 'integer' });

  await sql`
    update feed_items set group_id = survivor_id from ${given} where group_id = absorbed_id
  `.execute(trx);

  await sql`
    update story_edits set group_id = survivor_id from ${given} where group_id = absorbed_id
  `.execute(trx);

  // A story stays on the desk if any part was there, and hidden if any part was hidden.
  await sql`
    update groups
    set arranged = groups.arranged or absorbed.arranged,
        dismissed = groups.dismissed and absorbed.dismissed,
        chosen_hidden = case
          -- One part was let through, and the editor called the other an advertisement.
          when absorbed.is_marked or groups.chosen_hidden is null and groups.chosen_genre in ('promo', 'offtopic')
            then nullif(greatest(groups.chosen_hidden, absorbed.chosen_hidden), false)
          else greatest(groups.chosen_hidden, absorbed.chosen_hidden)
        end,
        chosen_severity = coalesce(groups.chosen_severity, absorbed.chosen_severity),
        chosen_category = coalesce(groups.chosen_category, absorbed.chosen_category),
        chosen_genre = coalesce(groups.chosen_genre, absorbed.chosen_genre),
        kept_at = least(groups.kept_at, absorbed.kept_at),
        note = concat_ws(chr(10), nullif(groups.note, ''), absorbed.note)
    from (
      select survivor_id, bool_or(arranged) as arranged, bool_and(dismissed) as dismissed,
        bool_or(chosen_hidden) as chosen_hidden, min(chosen_severity) as chosen_severity,
        min(chosen_category) as chosen_category, min(chosen_genre) as chosen_genre,
        bool_or(chosen_hidden is null and chosen_genre in ('promo', 'offtopic')) as is_marked,
        min(kept_at) as kept_at, string_agg(nullif(note, ''), chr(10) order by id) as note
      from ${given} join groups on id = absorbed_id
      group by survivor_id
    ) as absorbed
    where id = survivor_id
  `.execute(trx);

  await sql`
    update former_reports set group_id = survivor_id from ${given} where group_id = absorbed_id
  `.execute(trx);

  await sql`
    update groups set merged_into = survivor_id from ${given} where merged_into = absorbed_id
  `.execute(trx);
  await sql`
    update groups set merged_into = survivor_id from ${given} where id = absorbed_id
  `.execute(trx);

  await mergeNews(trx, merges);
}

/** The oldest news item of each merged story stays, and takes over what the editor did to the rest. */
async function mergeNews(trx: Database, merges: Merge[]): Promise<void> {
  const survivorOf = new Map(merges.map(({ absorbedId, survivorId }) => [absorbedId, survivorId]));
  const news = await trx
    .selectFrom('news')
    .select(['id', 'groupId', 'hidden', 'heldReason'])
    .select(['editedTitle', 'editedSummary', 'editedSeverity', 'editedCategory'])
    .where('groupId', '=', anyOf([...survivorOf].flat()))
    .orderBy('id')
    .execute();
  if (news.length === 0) return;

  const stories = Map.groupBy(news, ({ groupId }) => survivorOf.get(groupId) ?? groupId);
  const kept = [...stories].map(([groupId, items]) => ({
    id: items[0]?.id,
    groupId,
    hidden: items.some((item) => item.hidden && item.heldReason === null),
    title: items.find((item) => item.editedTitle !== null)?.editedTitle,
    summary: items.find((item) => item.editedSummary !== null)?.editedSummary,
    severity: items.find((item) => item.editedSeverity !== null)?.editedSeverity,
    category: items.find((item) => item.editedCategory !== null)?.editedCategory,
  }));
  const droppedIds = [...stories.values()].flatMap((items) => items.slice(1).map(({ id }) => id));

  await trx.deleteFrom('news').where('id', '=', anyOf(droppedIds)).execute();
  await sql`
    update news
    set group_id = given.group_id, hidden = given.hidden, held_reason = null,
        edited_title = given.title, edited_summary = given.summary,
        edited_severity = given.severity, edited_category = given.category
    from ${rowsOf(kept, {
      id: 'integer',
      groupId: 'integer',
      hidden: 'boolean',
      title: 'text',
      summary: 'text',
      severity: 'text',
      category: 'text',
    })}
    where news.id = given.id
  `.execute(trx);
}
