import { after, DAY, HOUR } from '../../lib/dates.ts';
import { rollUpAnalytics } from '../analytics/upkeep.ts';
import { fetchPickedArticles, pruneArticles } from '../desk/picked-articles.ts';
import { pruneReports } from '../feeds/prune.ts';
import { publishDueIssues } from '../issues/schedule.ts';
import { prunePictures } from '../media/prune.ts';
import type { Services } from '../platform/services.ts';
import { catchUp } from '../site/rebuilds.ts';
import { pruneNews } from '../stories/prune.ts';
import { syncRecords } from './cve-records.ts';
import { fetchDueFeeds } from './ingest.ts';
import { reindexOutdated } from './reindex.ts';
import { syncVulnerabilities } from './sync.ts';

/** `deadline` is in `Date.now()` milliseconds. What a job can't finish by then, it resumes. */
type Job = (services: Services, deadline: number) => Promise<unknown>;

/** In order of urgency. */
const EVERY_RUN: Record<string, Job> = {
  'due issues': publishDueIssues,
  'pending rebuild': (services) => catchUp(services, 'unstarted'),
  analytics: rollUpAnalytics,
  feeds: fetchDueFeeds,
  'picked articles': fetchPickedArticles,
};

const DAILY: Record<string, Job> = {
  'old items': pruneReports,
  'old articles': pruneArticles,
  'old news': pruneNews,
  'vulnerability facts': syncVulnerabilities,
  'unused pictures': prunePictures,
};

/** A daily job that failed or was cut off is tried again after this long. */
const RETRY_AFTER = HOUR;

/** All timed work of both hosts. One job's failure stops no other; their names are returned. */
export async function runScheduledWork(services: Services, deadline: number): Promise<string[]> {
  const failed: string[] = [];

  async function attempt(name: string, job: Job, until: number): Promise<void> {
    try {
      await job(services, until);
    } catch (error) {
      console.error(`The scheduled job "${name}" failed:`, error);
      failed.push(name);
    }
  }

  // Feeds can fill any amount of time, so a third of it is held back for the daily jobs.
  const sharedDeadline = deadline - (deadline - Date.now()) / 3;
  for (const [name, job] of Object.entries(EVERY_RUN)) await attempt(name, job, sharedDeadline);

  for (const [name, job] of Object.entries(DAILY)) {
    if (Date.now() < deadline) await attempt(name, daily(name, job), deadline);
  }

  // Half of what is left, since a backlog of records would take it all.
  if (Date.now() < deadline) await attempt('CVE records', syncRecords, (Date.now() + deadline) / 2);

  // Last, because after an upgrade it takes all the time that is left.
  if (Date.now() < deadline) await attempt('outdated rows', reindexOutdated, deadline);
  return failed;
}

function daily(name: string, job: Job): Job {
  return async (services, deadline) => {
    const { db, now } = services;
    const dueAt = after(now(), RETRY_AFTER);

    const claimed = await db
      .insertInto('chores')
      .values({ name, dueAt })
      .onConflict((conflict) =>
        conflict.column('name').doUpdateSet({ dueAt }).where('chores.dueAt', '<=', now()),
      )
      .returning('name')
      .executeTakeFirst();
    if (!claimed) return;

    await job(services, deadline);
    if (Date.now() >= deadline) return;

    await db
      .updateTable('chores')
      .set({ dueAt: after(now(), DAY) })
      .where('name', '=', name)
      .execute();
  };
}
