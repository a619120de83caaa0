// The editor's merges, and their undo.
import { sql } from 'kysely';
import type { MergeResult } from '../../contract/desk.ts';
import { truncate } from '../../lib/text.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { HttpError, invalid, notFound } from '../platform/http/errors.ts';
import type { Services } from '../platform/services.ts';
import { markArranged, resolveStories } from './editing.ts';
import { attachEdits, type EditedField, enforceOwnEdits, hideAll, IN_FORCE } from './edits.ts';
import { absorbStories } from './grouping/merge.ts';
import { NEWS_COLUMNS } from './news/write-news.ts';
import { noteSplitOff } from './split.ts';
import type { JoinedBlocks } from './tables.ts';
import { updateStories } from './update.ts';

const FIELD_NAMES: Partial<Record<EditedField, string>> = {
  title: 'headline',
  summary: 'summary',
  severity: 'severity',
  category: 'category',
  genre: 'genre',
};

const MAX_QUOTED = 80;

/** What a story that has lost its reports could not be told again. */
const DESCRIPTION = sql`
  title, excerpt, headlines, outlets, cves, cves_since, evidence, category, category_reason,
  primary_source, series, published_at, latest_at, arrived_at
`;

/** `notices` tells what the merge did beyond the obvious. */
export async function mergeStories(services: Services, storyIds: number[]): Promise<MergeResult> {
  const { groupId, mergeId, notices } = await updateStories(services, async (trx) => {
    const ids = await resolveStories(trx, storyIds);
    const [survivorId, ...absorbedIds] = ids;
    if (!survivorId || absorbedIds.length === 0) throw invalid('These are one story already.');

    await attachEdits(trx, ids);
    const mergeId = await rememberParts(trx, survivorId, ids, services.now());
    const differences = await noticesOfDifferences(trx, ids);
    await absorbStories(
      trx,
      absorbedIds.map((absorbedId) => ({ absorbedId, survivorId })),
    );
    await markArranged(trx, [survivorId]);

    const notices = [...differences, ...(await noticesOfEdits(trx, survivorId))];
    return { storyIds: [survivorId], groupId: survivorId, mergeId, notices };
  });
  return { groupId, mergeId, notices };
}

async function rememberParts(
  trx: Database,
  survivorId: number,
  ids: number[],
  now: Date,
): Promise<number> {
  const { id } = await trx
    .insertInto('merges')
    .values({ survivorId, mergedAt: now })
    .returning('id')
    .executeTakeFirstOrThrow();

  await sql`
    insert into merged_parts
      (merge_id, group_id, story, news_item, report_ids, former_links, edit_ids, absorbed_ids)
    select ${id}, part.id, to_jsonb(part), (select to_jsonb(news) from news where group_id = part.id),
      array(select id from feed_items where group_id = part.id),
      array(select coalesce(link, title) from former_reports where group_id = part.id),
      array(select id from story_edits where group_id = part.id),
      array(select id from groups where merged_into = part.id)
    from groups as part where part.id = ${anyOf(ids)}
  `.execute(trx);
  return id;
}

export async function rememberJoinedBlocks(
  db: Database,
  mergeId: number,
  joins: JoinedBlocks[],
): Promise<void> {
  if (joins.length === 0) return;
  await db
    .updateTable('merges')
    .set({ joinedBlocks: JSON.stringify(joins) })
    .where('id', '=', mergeId)
    .execute();
}

async function noticesOfDifferences(trx: Database, storyIds: number[]): Promise<string[]> {
  const parts = await trx
    .selectFrom('groups')
    .select(['dismissed', sql<boolean>`chosen_hidden is true`.as('hidden')])
    .where('id', '=', anyOf(storyIds))
    .execute();
  const differIn = (field: 'dismissed' | 'hidden'): boolean =>
    new Set(parts.map((part) => part[field])).size > 1;

  return [
    differIn('dismissed') && 'One was dismissed. The merged story is on the desk.',
    differIn('hidden') && 'One was hidden from the public, so the merged story is hidden too.',
  ].filter((notice) => notice !== false);
}

async function noticesOfEdits(trx: Database, storyId: number): Promise<string[]> {
  const { rows } = await sql<{ field: EditedField; kept: string; other: string }>`
    select distinct field, in_force.value as kept, story_edits.value as other
    from ${IN_FORCE} join story_edits using (group_id, field)
    where group_id = ${storyId} and story_edits.value <> in_force.value
    order by field desc
  `.execute(trx);
  const quoted = (value: string): string => `“${truncate(value, MAX_QUOTED)}”`;

  return rows.flatMap(({ field, kept, other }) =>
    FIELD_NAMES[field]
      ? `Your ${FIELD_NAMES[field]} ${quoted(other)} gave way to ${quoted(kept)}. It returns if you undo or split.`
      : [],
  );
}

/**
 * Each story is back with its id, its reports, its news item and its edits. Reports that came since
 * stay with the survivor.
 */
export async function undoMerge(
  services: Services,
  mergeId: number,
): Promise<{ storyIds: number[]; joinedBlocks: JoinedBlocks[] }> {
  return updateStories(services, async (trx) => {
    const { survivorId, partIds } = await findUndoable(trx, mergeId);
    const parts = sql`(select * from merged_parts where merge_id = ${mergeId}) as part`;

    await sql`
      with reports as (
        update feed_items set group_id = part.group_id from ${parts}
        where feed_items.id = any(report_ids) and feed_items.group_id = ${survivorId}
      ), former as (
        update former_reports set group_id = part.group_id from ${parts}
        where coalesce(link, title) = any(former_links) and former_reports.group_id = ${survivorId}
      ), edits as (
        update story_edits set group_id = part.group_id from ${parts}
        where story_edits.group_id = ${survivorId} and (
          story_edits.id = any(edit_ids)
          or written_for in (select coalesce(link, title) from feed_items where id = any(report_ids))
        )
      )
      update groups set merged_into = part.group_id from ${parts} where id = any(absorbed_ids)
    `.execute(trx);

    // They stay arranged: the editor has now said that they are not one story.
    await sql`
      update groups
      set merged_into = null, arranged = true,
          dismissed = (story -> 'dismissed')::boolean or (select dismissed from groups where id = ${survivorId}),
          (${DESCRIPTION}) = (select ${DESCRIPTION} from jsonb_populate_record(null::groups, story))
      from ${parts} where id = group_id
    `.execute(trx);

    // What was picked meanwhile has the survivor's id, whichever part it tells.
    const { rows: gone } = await sql<{ link: string }>`
      select link from feed_items where group_id = ${anyOf(partIds)}
      intersect select source_url from stories
      except select link from feed_items where group_id = ${survivorId}
    `.execute(trx);
    await noteSplitOff(
      trx,
      survivorId,
      gone.map(({ link }) => link),
    );

    const hiddenSince = await wasHiddenSince(trx, mergeId, survivorId);
    await restoreNews(trx, mergeId, partIds);
    await enforceOwnEdits(trx, partIds, survivorId);
    if (hiddenSince) await hideAll(trx, partIds);

    const { joinedBlocks } = await trx
      .deleteFrom('merges')
      .where('id', '=', mergeId)
      .returning('joinedBlocks')
      .executeTakeFirstOrThrow();
    return { storyIds: partIds, joinedBlocks, droppedNews: true };
  });
}

async function findUndoable(
  trx: Database,
  mergeId: number,
): Promise<{ survivorId: number; partIds: number[] }> {
  const parts = await trx
    .selectFrom('merges')
    .innerJoin('mergedParts', 'mergeId', 'merges.id')
    .innerJoin('groups', 'groups.id', 'groupId')
    .select(['survivorId', 'groupId', 'mergedInto'])
    .select(
      sql<boolean>`
        exists (select from merges as later where later.survivor_id = groups.id and later.id > merges.id)
        or exists (select from feed_items where id = any(report_ids) and group_id <> survivor_id)
      `.as('isRearranged'),
    )
    .where('merges.id', '=', mergeId)
    .orderBy('groupId')
    .execute();
  const [survivor] = parts;
  if (!survivor) throw notFound('Merge');

  if (survivor.mergedInto !== null || parts.some(({ isRearranged }) => isRearranged)) {
    const message = 'The story has been merged or split since. Undo that merge first, or split it.';
    throw new HttpError(409, 'STORY_CHANGED', message);
  }
  return { survivorId: survivor.survivorId, partIds: parts.map(({ groupId }) => groupId) };
}

/** To hide the merged story was to hide all of it. */
async function wasHiddenSince(
  trx: Database,
  mergeId: number,
  survivorId: number,
): Promise<boolean> {
  const { rows } = await sql`
    select from groups where id = ${survivorId} and chosen_hidden and not exists (
      select from merged_parts where merge_id = ${mergeId} and story -> 'chosen_hidden' = 'true'
    )
  `.execute(trx);
  return rows.length > 0;
}

async function restoreNews(trx: Database, mergeId: number, partIds: number[]): Promise<void> {
  await trx.deleteFrom('news').where('groupId', '=', anyOf(partIds)).execute();
  await sql`
    insert into news (id, group_id, edited_title, edited_summary, ${NEWS_COLUMNS})
    select item.id, item.group_id, edited_title, edited_summary, ${NEWS_COLUMNS}
    from merged_parts, jsonb_populate_record(null::news, news_item) as item
    where merge_id = ${mergeId} and news_item is not null
  `.execute(trx);
}
