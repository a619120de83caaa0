import { sql } from 'kysely';
import type { DeskQuery, DeskRow, Run, StoryReport } from '../../contract/desk.ts';
import { AUTOMATIC_PRIORITY } from '../../contract/feeds.ts';
import { findCves } from '../../lib/cve.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import type { Services } from '../platform/services.ts';
import { CATEGORY, GENRE, IS_ARRANGED, SEVERITY } from '../stories/beat/verdicts.ts';
import { wholeWords } from '../stories/beat/whole-words.ts';
import { resolveStories } from '../stories/editing.ts';
import { excerptOf } from '../stories/excerpt.ts';
import { findAllReports } from '../stories/reports.ts';
import { KEPT } from './kept.ts';
import { inRange } from './range.ts';
import { type RankedRow, readRows, type Stories, selectStories, TITLE } from './read-rows.ts';
import { IS_SAVED, IS_SAVED_SINCE_LAST_ISSUE, SAVED_AT } from './saved.ts';
import { findStoriesWith, wordsOf } from './text-filter.ts';
import { listWords } from './words.ts';

const SHORTEST_RUN = 3;

/** Only one outlet has it, but that is a trusted feed or a primary source. */
const IS_TRUSTED = sql<boolean>`(
  jsonb_array_length(outlets) = 1 and ${GENRE} = 'report'
  and ((evidence ->> 'priority')::int >= ${AUTOMATIC_PRIORITY}
    or primary_source ->> 'url' = outlets -> 0 ->> 'url')
)`;

/** An advisory that is urgent, or that the editor cares about, has a row of its own. */
const FOLDS = sql<boolean>`(
  series is not null and ${SEVERITY} <> 'critical' and boosted_by is null and not ${IS_ARRANGED}
  and not ${IS_SAVED}
)`;

/** One page of the desk's stories, the most important first, and how many rows match in all. */
export async function listStories(
  services: Services,
  query: DeskQuery,
): Promise<{ stories: RankedRow[]; total: number }> {
  const matching = await selectMatching(services, query);
  const isInbox = query.view === 'inbox';

  const runs = query.run || query.q || isInbox ? [] : await findRuns(matching);
  const foldedIds = runs.flatMap(({ stories }) => stories.slice(1).map(({ groupId }) => groupId));
  const shown = matching.where(sql<boolean>`not groups.id = ${anyOf(foldedIds)}`);

  const { total } = await shown
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const page = ranked(isInbox ? shown.orderBy(SAVED_AT, 'desc') : shown)
    .limit(query.limit)
    .offset(query.offset);
  const stories = await readRows(services.db, page);

  const runOf = new Map(runs.map((run) => [run.stories[0]?.groupId, run]));
  for (const { row } of stories) row.run = runOf.get(row.groupId ?? 0) ?? null;
  return { stories, total };
}

async function selectMatching(services: Services, query: DeskQuery): Promise<Stories> {
  const { q = '', severity, category, genre, run, view } = query;
  let matching = selectStories(services.db).where('dismissed', '=', view === 'dismissed');

  if (severity) matching = matching.where(SEVERITY, '=', severity);
  if (category) matching = matching.where(CATEGORY, '=', category);
  if (genre) matching = matching.where(GENRE, '=', genre);
  if (run) matching = matching.where('series', '=', run).where(FOLDS);
  if (wordsOf(q).length > 0) {
    matching = matching.where('groups.id', '=', anyOf(await findStoriesWith(services.db, q)));
  }

  // Neither the range nor a muted word hides what the editor has kept or saved.
  const isKept = sql<boolean>`(kept_at is not null and ${KEPT} is not null)`;
  const isChosen = sql<boolean>`(${isKept} or ${IS_SAVED_SINCE_LAST_ISSUE})`;
  if (view === 'kept') return matching.where(isKept);
  if (view === 'inbox') return matching.where(IS_SAVED);

  const range = await inRange(services, query);
  matching = matching.where(
    ['open', 'dismissed'].includes(view) && !query.to
      ? sql<boolean>`(${range} or ${isChosen})`
      : range,
  );
  if (view === 'dismissed') return matching;
  if (view === 'trusted') matching = matching.where(IS_TRUSTED);

  const muted = await listWords(services.db, 'mutedWords');
  const isMuted =
    muted.length > 0 ? sql`(${TITLE} ~* ${wholeWords(muted)} and not ${isChosen})` : sql`false`;
  return matching.where(isMuted, '=', view === 'muted');
}

function ranked(stories: Stories): Stories {
  return stories
    .orderBy(sql`${KEPT} is not distinct from 'due'`, 'desc')
    .orderBy('importance', 'desc')
    .orderBy('latestAt', 'desc')
    .orderBy('groups.id');
}

async function findRuns(matching: Stories): Promise<Run[]> {
  const advisories = await ranked(matching.where(FOLDS))
    .select(['groups.id as groupId', TITLE.as('title'), 'series'])
    .$narrowType<{ series: string }>()
    .execute();

  return [...Map.groupBy(advisories, ({ series }) => series)]
    .filter(([, stories]) => stories.length >= SHORTEST_RUN)
    .map(([key, stories]) => ({ key, stories: stories.map(({ series, ...story }) => story) }));
}

export async function findStory(db: Database, groupId: number): Promise<DeskRow | undefined> {
  const [story] = await readRows(db, selectStories(db).where('groups.id', '=', groupId));
  return story?.row;
}

/** The best source first. */
export async function listReportsOf(db: Database, storyId: number): Promise<StoryReport[]> {
  const [reports = []] = (await findAllReports(db, await resolveStories(db, [storyId]))).values();

  return reports.map(({ id, title, content, link, source, publishedAt }) => ({
    id,
    title,
    excerpt: excerptOf(content),
    link,
    source,
    publishedAt: publishedAt.toISOString(),
    cves: findCves(`${title}\n${content}`),
  }));
}
