import { sql } from 'kysely';
import type { DeskQuery, DeskRow, StoryReport } from '../../contract/desk.ts';
import { AUTOMATIC_PRIORITY } from '../../contract/feeds.ts';
import { findCves } from '../../lib/cve.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import type { Services } from '../platform/services.ts';
import { CATEGORY, GENRE, SEVERITY } from '../stories/beat/verdicts.ts';
import { wholeWords } from '../stories/beat/whole-words.ts';
import { resolveStories } from '../stories/editing.ts';
import { excerptOf } from '../stories/excerpt.ts';
import { findAllReports } from '../stories/reports.ts';
import { KEPT } from './kept.ts';
import { inRange } from './range.ts';
import {
  type RankedRow,
  ranked,
  readRows,
  type Stories,
  selectStories,
  TITLE,
} from './read-rows.ts';
import { findRuns, inRun } from './runs.ts';
import { IS_SAVED, IS_SAVED_SINCE_LAST_ISSUE, SAVED_AT } from './saved.ts';
import { findStoriesWith, wordsOf } from './text-filter.ts';
import { listWords } from './words.ts';

/** Only one outlet has it, but that is a trusted feed or a primary source. */
const IS_TRUSTED = sql<boolean>`(
  jsonb_array_length(outlets) = 1 and ${GENRE} = 'report'
  and ((evidence ->> 'priority')::int >= ${AUTOMATIC_PRIORITY}
    or primary_source ->> 'url' = outlets -> 0 ->> 'url')
)`;

/** One page of the desk's stories, the most important first, and how many rows match in all. */
export async function listStories(
  services: Services,
  query: DeskQuery,
): Promise<{ stories: RankedRow[]; total: number }> {
  const all = await selectMatching(services, query);
  const matching = query.run ? await inRun(all, query.run) : all;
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
  const { q = '', severity, category, genre, view } = query;
  let matching = selectStories(services.db).where('dismissed', '=', view === 'dismissed');

  if (severity) matching = matching.where(SEVERITY, '=', severity);
  if (category) matching = matching.where(CATEGORY, '=', category);
  if (genre) matching = matching.where(GENRE, '=', genre);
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
