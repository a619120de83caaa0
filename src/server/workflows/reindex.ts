import { isDeepStrictEqual } from 'node:util';
import { findOutdatedIssues, outdateIssues, refreshPassages } from '../issues/passages.ts';
import { lockIssueRow } from '../issues/queries.ts';
import type { Database } from '../platform/db/database.ts';
import type { Services } from '../platform/services.ts';
import { noteSiteChange } from '../site/rebuilds.ts';
import { outdateStories, renewOutdatedStories } from '../stories/outdated.ts';
import { findIssueSubjects } from '../subjects/mentions.ts';

export interface Reindexed {
  issues: number;
  stories: number;
}

/**
 * Derives anew what earlier rules derived. Each step commits by itself, so the next run goes on
 * where `deadline` stopped this one. One step of each kind is always taken.
 */
export async function reindexOutdated(services: Services, deadline: number): Promise<Reindexed> {
  const done = { issues: 0, stories: 0 };

  for (const id of await findOutdatedIssues(services.db)) {
    await services.db.transaction().execute(async (trx) => {
      // It may have been deleted meanwhile.
      if (await lockIssueRow(trx, id)) await renewIssue(trx, id);
    });
    done.issues++;
    if (Date.now() >= deadline) break;
  }
  if (done.issues > 0) await services.purgeCache(['issues']);

  for (let more = true; more; ) {
    const stories = await renewOutdatedStories(services);
    done.stories += stories;
    more = stories > 0 && Date.now() < deadline;
  }
  return done;
}

/** The issue's built page links to its subjects. The scheduled work starts the build. */
async function renewIssue(trx: Database, id: number): Promise<void> {
  const linked = async (): Promise<unknown> => (await findIssueSubjects(trx, [id])).get(id);

  const before = await linked();
  await refreshPassages(trx, id);
  if (!isDeepStrictEqual(before, await linked())) await noteSiteChange(trx);
}

/** Derives everything anew, current or not. */
export async function reindexAll(services: Services): Promise<Reindexed> {
  await outdateIssues(services.db);
  await outdateStories(services);

  return reindexOutdated(services, Number.POSITIVE_INFINITY);
}
