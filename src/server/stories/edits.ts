// An edit belongs to the report that it was written for. What is in force stands on the story and
// its news item; `story_edits` remembers whose each edit is, and keeps those that gave way in a merge.
import { type RawBuilder, sql } from 'kysely';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import type { Report } from './reports.ts';

export type EditedField =
  'title' | 'summary' | 'severity' | 'category' | 'genre' | 'hidden' | 'kept' | 'note';

/** Each story's edits in force, with the report that it shows. */
export const IN_FORCE = sql`(
  select groups.id as group_id, field, value,
    coalesce(source_url, nullif(outlets -> 0 ->> 'url', ''), auto_title, groups.title) as shown
  from groups left join news on news.group_id = groups.id,
    lateral (values
      ('title', edited_title), ('summary', edited_summary),
      ('severity', coalesce(chosen_severity, edited_severity)),
      ('category', coalesce(chosen_category, edited_category)),
      ('genre', chosen_genre),
      ('hidden', coalesce(chosen_hidden, nullif(hidden and held_reason is null, false))::text),
      ('kept', to_jsonb(kept_at at time zone 'UTC') #>> '{}'), ('note', nullif(note, ''))
    ) as edit (field, value)
  where value is not null
) as in_force`;

/** A merged story's note is its parts' notes together. */
const IS_IN_FORCE = sql<boolean>`(
  story_edits.group_id = in_force.group_id and story_edits.field = in_force.field
  and (story_edits.value = in_force.value
    or in_force.field = 'note' and strpos(in_force.value, story_edits.value) > 0)
)`;

/** For a row of `groups` that gets a news item, as half of a split story does. */
export function latestEdit(field: EditedField): RawBuilder<string | null> {
  return sql`(
    select value from story_edits where group_id = groups.id and field = ${field} order by id desc limit 1
  )`;
}

/** As `written_for` names a report. Its id would not outlive its feed. */
export function nameOf({ link, title }: Report): string {
  return link ?? title;
}

/** Notes the edits that belong to no report yet as written for the one that their story shows. */
export async function attachEdits(trx: Database, storyIds: number[]): Promise<void> {
  await sql`
    insert into story_edits (group_id, field, value, written_for)
    select group_id, field, value, shown from ${IN_FORCE}
    where group_id = ${anyOf(storyIds)} and not exists (select from story_edits where ${IS_IN_FORCE})
  `.execute(trx);
}

/** Runs a change of the editor's to one story. What it replaces is forgotten, and what it sets is attached. */
export async function recordingEdits(
  trx: Database,
  storyId: number,
  change: () => Promise<void>,
): Promise<void> {
  await attachEdits(trx, [storyId]);
  const { rows: before } = await sql<{ id: number; field: string; value: string }>`
    select story_edits.id, in_force.field, in_force.value
    from ${IN_FORCE} join story_edits on ${IS_IN_FORCE}
    where in_force.group_id = ${storyId}
  `.execute(trx);

  await change();

  const { rows: after } = await sql<{ field: string; value: string }>`
    select field, value from ${IN_FORCE} where group_id = ${storyId}
  `.execute(trx);
  const replaced = before.filter(
    (old) => !after.some(({ field, value }) => field === old.field && value === old.value),
  );
  await trx
    .deleteFrom('storyEdits')
    .where('id', '=', anyOf(replaced.map(({ id }) => id)))
    .execute();
  await attachEdits(trx, [storyId]);
}

/**
 * Puts each story's own edits in force, after they were divided among the stories. Of two for one
 * field, the one that was in force on `formerId` stays so.
 */
export async function enforceOwnEdits(
  trx: Database,
  storyIds: number[],
  formerId: number,
): Promise<void> {
  await sql`
    with chosen as (
      select distinct on (group_id, field) group_id, field, value
      from story_edits where group_id = ${anyOf(storyIds)}
      order by group_id, field,
        (field, value) in (select field, value from ${IN_FORCE} where group_id in (${formerId}, story_edits.group_id)) desc,
        id desc
    ), own as (
      select story.id,
        (select coalesce(jsonb_object_agg(field, value), '{}') from chosen where group_id = story.id) as edits,
        (select string_agg(value, chr(10) order by id) from story_edits
          where group_id = story.id and field = 'note') as note
      from unnest(${storyIds}::integer[]) as story (id)
    ), items as (
      update news
      set edited_title = edits ->> 'title', edited_summary = edits ->> 'summary',
          edited_severity = edits ->> 'severity', edited_category = edits ->> 'category',
          hidden = false, held_reason = null
      from own where group_id = own.id
    )
    update groups
    set chosen_severity = edits ->> 'severity', chosen_category = edits ->> 'category',
        chosen_genre = edits ->> 'genre', chosen_hidden = (edits ->> 'hidden')::boolean,
        kept_at = (edits ->> 'kept')::timestamp at time zone 'UTC', note = coalesce(own.note, '')
    from own where groups.id = own.id
  `.execute(trx);
}

export async function hideAll(trx: Database, storyIds: number[]): Promise<void> {
  await trx
    .deleteFrom('storyEdits')
    .where('groupId', '=', anyOf(storyIds))
    .where('field', '=', 'hidden')
    .execute();
  await trx
    .updateTable('groups')
    .set({ chosenHidden: true })
    .where('id', '=', anyOf(storyIds))
    .execute();
  await attachEdits(trx, storyIds);
}
