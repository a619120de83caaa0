import { sql } from 'kysely';
import type { ProcessPreview, ProcessResult } from '../../contract/news.ts';
import type { Database } from '../platform/db/database.ts';
import type { Services } from '../platform/services.ts';
import { HELD_REASON } from './beat/verdicts.ts';
import { findWaiting } from './grouping/window.ts';
import { countPending, IS_PENDING, promotePending } from './report-marks.ts';
import { type Change, updateStories } from './update.ts';

/** Each batch reads the recent stories again, so it is as large as the time left allows. */
const BATCH = { smallest: 500, largest: 5000, msPerReport: 3 };

const PREVIEWED_HEADLINES = 8;

/**
 * Takes in the reports that fetches have stored or edited. One batch is always done, so that late
 * runs still get ahead; the rest waits for the next run.
 */
export async function groupWaitingReports(services: Services, deadline: number): Promise<void> {
  await inBatches(services, deadline, async (trx, size) => {
    const reports = await findWaiting(trx, size);
    return { reports, count: reports.length };
  });
}

/** Process Items: promotes every pending report to news. */
export async function promoteReports(services: Services, deadline: number): Promise<ProcessResult> {
  await groupWaitingReports(services, deadline);

  const { reports, news } = await inBatches(services, deadline, async (trx, size) => {
    const storyIds = await promotePending(trx, size);
    return { storyIds, count: storyIds.length };
  });
  return { processed: reports, news, remaining: await countPending(services.db) };
}

/** What `promoteReports` would do. It publishes nothing that a fetch would not. */
export async function previewPromotion(
  services: Services,
  deadline: number,
): Promise<ProcessPreview> {
  await groupWaitingReports(services, deadline);

  const { rows } = await sql<{ title: string; outcome: keyof ProcessPreview }>`
    select groups.title,
      case
        when chosen_hidden then 'hidden'
        when chosen_hidden is null and ${HELD_REASON} is not null then 'heldBack'
        when news.id is null then 'published'
        else 'updated'
      end as outcome
    from groups left join news on news.group_id = groups.id
    where groups.id in (select group_id from feed_items where ${IS_PENDING})
    order by importance desc, groups.id
  `.execute(services.db);
  const {
    published = [],
    updated = [],
    heldBack = [],
    hidden = [],
  } = Object.groupBy(rows, ({ outcome }) => outcome);

  return {
    reports: await countPending(services.db),
    published: published.length,
    updated: updated.length,
    heldBack: heldBack.length,
    hidden: hidden.length,
    headlines: published.slice(0, PREVIEWED_HEADLINES).map(({ title }) => title),
  };
}

async function inBatches(
  services: Services,
  deadline: number,
  takeBatch: (trx: Database, size: number) => Promise<Change & { count: number }>,
): Promise<{ reports: number; news: number }> {
  const total = { reports: 0, news: 0 };

  for (let more = true; more; ) {
    const size = Math.max(BATCH.smallest, Math.min(BATCH.largest, reportsThatFit(deadline)));
    const { count, newsWritten } = await updateStories(services, (trx) => takeBatch(trx, size));
    total.reports += count;
    total.news += newsWritten;

    more = count === size && reportsThatFit(deadline) >= BATCH.smallest;
  }
  return total;
}

function reportsThatFit(deadline: number): number {
  return Math.floor((deadline - Date.now()) / BATCH.msPerReport);
}
