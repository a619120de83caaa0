// Stories that share a row of the desk: one outlet's advisories, and the turns of a running story.

import { sql } from 'kysely';
import type { Run } from '../../contract/desk.ts';
import { distinctBy } from '../../lib/lists.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { GENRE, IS_ARRANGED, SEVERITY } from '../stories/beat/verdicts.ts';
import { ranked, type Stories, TITLE } from './read-rows.ts';
import { IS_SAVED } from './saved.ts';

const SHORTEST_RUN = 3;

/** With the id of the story that has the row. */
const TURNS_KEY = 'turns:';

/** What the editor has boosted, worked on or saved never goes under another story's row. */
const IS_WANTED = sql<boolean>`(boosted_by is not null or ${IS_ARRANGED} or ${IS_SAVED})`;

/** An advisory that is urgent has a row of its own. */
const IS_ROUTINE = sql<boolean>`(series is not null and ${SEVERITY} <> 'critical' and not ${IS_WANTED})`;

const TURNS = sql<{ groupId: number; otherId: number }>`(
  select pair.* from report_turns
  join feed_items as one on one.id = report_id
  join feed_items as other on other.id = other_id,
  lateral (values (one.group_id, other.group_id), (other.group_id, one.group_id)) as pair (group_id, other_id)
  where one.group_id <> other.group_id
)`;

export async function findRuns(matching: Stories): Promise<Run[]> {
  return [...(await findAdvisories(matching)), ...(await findRunningStories(matching))];
}

/** Narrows the stories to those of the run with this key. */
export async function inRun(matching: Stories, key: string): Promise<Stories> {
  if (!key.startsWith(TURNS_KEY)) return matching.where('series', '=', key).where(IS_ROUTINE);

  // The list stays whole while the editor works on its stories.
  const id = Number(key.slice(TURNS_KEY.length));
  const turns = (await findTurns(matching)).find((all) =>
    all.some(({ groupId }) => groupId === id),
  );
  const ids = turns?.map(({ groupId }) => groupId) ?? [];
  return matching.where(
    sql<boolean>`(groups.id = ${anyOf(ids)} or groups.id::text = ${String(id)})`,
  );
}

async function findAdvisories(matching: Stories): Promise<Run[]> {
  const advisories = await ranked(matching.where(IS_ROUTINE))
    .select(['groups.id as groupId', TITLE.as('title'), 'series'])
    .$narrowType<{ series: string }>()
    .execute();

  return [...Map.groupBy(advisories, ({ series }) => series)]
    .filter(([, stories]) => stories.length >= SHORTEST_RUN)
    .map(([key, stories]) => ({
      kind: 'advisories',
      key,
      stories: stories.map(({ series, ...story }) => story),
    }));
}

async function findRunningStories(matching: Stories): Promise<Run[]> {
  return (await findTurns(matching)).flatMap((turns): Run | [] => {
    const stories = turns
      .filter(({ isWanted }, index) => index === 0 || !isWanted)
      .map(({ groupId, title }) => ({ groupId, title }));
    return stories.length > 1
      ? { kind: 'turns', key: TURNS_KEY + stories[0]?.groupId, stories }
      : [];
  });
}

/** The turns of each running story, the most important first. */
async function findTurns(matching: Stories) {
  const links = await ranked(matching.where(GENRE, '=', 'report').where(IS_ROUTINE, '=', false))
    .innerJoin(TURNS.as('turns'), 'turns.groupId', 'groups.id')
    .select(['groups.id as groupId', 'otherId', TITLE.as('title'), IS_WANTED.as('isWanted')])
    .execute();
  const linksOf = Map.groupBy(links, ({ groupId }) => groupId);

  const heads = new Map<number, number>();
  function gather(id: number, head: number): void {
    if (heads.has(id) || !linksOf.has(id)) return;
    heads.set(id, head);
    for (const { otherId } of linksOf.get(id) ?? []) gather(otherId, head);
  }
  for (const id of linksOf.keys()) gather(id, id);

  const stories = distinctBy(links, ({ groupId }) => String(groupId));
  return [...Map.groupBy(stories, ({ groupId }) => heads.get(groupId)).values()];
}
