import { sql } from 'kysely';
import type { Database } from '../platform/db/database.ts';
import type { Services } from '../platform/services.ts';
import { indexNews } from '../search/index-news.ts';
import { matchWords } from './beat/match-words.ts';
import { noteProvenance } from './beat/provenance.ts';
import { findAdjusted } from './beat/rate-as-chosen.ts';
import { describeStories } from './describe.ts';
import { returnToStories } from './former-reports.ts';
import { groupReports } from './grouping/group-reports.ts';
import type { Candidate } from './grouping/window.ts';
import { applyChoices } from './news/apply-choices.ts';
import { findNewsIds } from './news/queries.ts';
import { writeNews } from './news/write-news.ts';
import { findStoriesNaming, rateAgain } from './rating/rate-again.ts';
import { markGrouped, promoteTrusted, recordMentions } from './report-marks.ts';
import { findReports, findStoriesOfFeeds } from './reports.ts';
import { dropUnused } from './unused.ts';

/** What a change has touched. All that follows from it is worked out by `updateStories`. */
export interface Change {
  /** Reports that are new or were edited. */
  reports?: Candidate[];
  /** Feeds with a new name or priority. */
  feedIds?: number[];
  /** Stories that gained or lost reports, or whose reports were promoted. */
  storyIds?: number[];
  /** Stories whose reports were deleted. Those that nothing else refers to are deleted too. */
  bereftIds?: number[];
  /** Stories that keep their description, and are rated and indexed again. */
  editedIds?: number[];
  /** CVEs whose facts changed. */
  cveIds?: string[];
  /** The boosted words or the editor's categories changed. */
  beatChanged?: boolean;
  /** News items were deleted. */
  droppedNews?: boolean;
}

/**
 * The one way to change a feed, a report, a story or a vulnerability fact. It runs `change`, and in
 * the same transaction brings the stories, their news and all that derives from them up to date.
 */
export async function updateStories<Made extends Change>(
  services: Services,
  change: (trx: Database) => Promise<Made>,
): Promise<Made & { newsWritten: number }> {
  const outcome = await services.db.transaction().execute(async (trx) => {
    await holdOffFetches(trx);

    const made = await change(trx);
    return { ...made, newsWritten: await follow(trx, made, services.now()) };
  });

  if (outcome.newsWritten > 0 || outcome.droppedNews) await services.purgeCache(['news']);
  return outcome;
}

/** Returns how many news items it wrote. */
async function follow(trx: Database, change: Change, now: Date): Promise<number> {
  const { reports = [], feedIds = [], cveIds = [] } = change;
  const { storyIds = [], bereftIds = [], editedIds = [] } = change;
  const reportIds = reports.map(({ id }) => id);

  // Group.
  const fresh = await returnToStories(
    trx,
    reports.filter(({ groupId }) => groupId === null),
  );
  const touchedIds = new Set([
    ...storyIds,
    ...bereftIds,
    ...(await groupReports(trx, fresh, now)),
    ...(await markGrouped(trx, reportIds)),
    ...(await findStoriesOfFeeds(trx, feedIds)),
  ]);
  await promoteTrusted(trx, feedIds);

  // Describe and rate. A story without reports keeps what it said when it had them.
  const reportsByStory = await findReports(trx, [...touchedIds]);
  const emptyIds = [...touchedIds].filter((id) => !reportsByStory.has(id));
  await describeStories(trx, reportsByStory);
  await noteProvenance(trx, reportsByStory, now);
  await dropUnused(trx, bereftIds);

  // Follow the editor's beat.
  const describedIds = [...reportsByStory.keys()];
  const matchedIds = await matchWords(trx, change.beatChanged ? 'all' : describedIds);
  const adjustedIds = [...matchedIds, ...(await findAdjusted(trx, describedIds))];

  const namingIds = await findStoriesNaming(trx, cveIds);
  const reratedNewsIds = await rateAgain(trx, [
    ...emptyIds,
    ...editedIds,
    ...namingIds,
    ...adjustedIds,
  ]);

  // Publish and index.
  const newsIds = new Set([
    ...reratedNewsIds,
    ...(await writeNews(trx, reportsByStory)),
    ...(await applyChoices(trx, [...touchedIds, ...editedIds, ...matchedIds])),
    ...(await findNewsIds(trx, [...emptyIds, ...editedIds])),
  ]);
  await recordMentions(trx, [...reportsByStory.values()].flat());
  await indexNews(trx, [...newsIds]);

  return newsIds.size;
}

/**
 * It locks the table and not just a name, so that a fetch can neither edit a report between its
 * being read and being marked as grouped, nor deadlock with the many rows updated here. Readers
 * are not held up.
 */
async function holdOffFetches(trx: Database): Promise<void> {
  await sql`lock table feed_items in share row exclusive mode`.execute(trx);
}
