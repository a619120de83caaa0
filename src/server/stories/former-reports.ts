// What the editor did to a story outlives its feeds, so its reports must find their way back.
import { sql } from 'kysely';
import { DAY } from '../../lib/dates.ts';
import { addressKey } from '../../lib/urls.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf, rowsOf } from '../platform/db/rows-of.ts';
import { IS_ARRANGED } from './beat/verdicts.ts';
import { clusterReports } from './grouping/cluster.ts';
import type { Candidate } from './grouping/window.ts';
import { HAS_NO_REPORTS } from './unused.ts';

const SAME_EVENT_WITHIN = 7 * DAY;

/** Call it before the feed is deleted. */
export async function rememberReports(trx: Database, feedId: number): Promise<void> {
  await sql`
    insert into former_reports (group_id, title, link, content, cves, published_at)
    select group_id, report.title, link, left(content, 600), report.cves, report.published_at
    from feed_items as report join groups on groups.id = group_id
    where feed_id = ${feedId} and (${IS_ARRANGED} or dismissed)
    except select * from former_reports
  `.execute(trx);
}

/**
 * Gives the new reports that a deleted feed had, by their address or their words, their old story.
 * Returns those that are still without one.
 */
export async function returnToStories(trx: Database, fresh: Candidate[]): Promise<Candidate[]> {
  const [sample] = fresh;
  if (!sample) return [];

  const former = await trx.selectFrom('formerReports').selectAll().execute();
  if (former.length === 0) return fresh;

  const storyAt = new Map(former.map(({ link, groupId }) => [addressKey(link ?? ''), groupId]));
  const homes = new Map<Candidate, number>();
  for (const report of fresh) {
    const groupId = report.link && storyAt.get(addressKey(report.link));
    if (groupId) homes.set(report, groupId);
  }

  const standIns = former
    .filter(({ publishedAt }) =>
      fresh.some((report) => Math.abs(+report.publishedAt - +publishedAt) < SAME_EVENT_WITHIN),
    )
    .map((report, index) => ({
      ...sample,
      ...report,
      id: -index - 1,
      feedId: -index - 1,
      settled: true,
      arranged: true,
    }));
  const { clusters } = clusterReports<Candidate>(
    standIns.length > 0 ? [...standIns, ...fresh] : [],
  );
  for (const cluster of clusters) {
    const groupId = cluster.find(({ id }) => id < 0)?.groupId;
    for (const report of cluster) {
      if (groupId && report.id > 0 && !homes.has(report)) homes.set(report, groupId);
    }
  }

  const moves = [...homes].map(([{ id }, groupId]) => ({ id, groupId }));
  await sql`
    update feed_items set group_id = given.group_id
    from ${rowsOf(moves, { id: 'integer', groupId: 'integer' })}
    where feed_items.id = given.id
  `.execute(trx);
  return fresh.filter((report) => !homes.has(report));
}

/**
 * News outlives a deleted feed. When the feed is added again, its reports must return to those
 * stories, or each story would be public twice.
 */
export async function findFormerStories(
  trx: Database,
  fresh: Candidate[],
): Promise<Map<Candidate, number>> {
  const orphans = await trx
    .selectFrom('news')
    .innerJoin('groups', 'groups.id', 'news.groupId')
    .select(['groupId', 'sourceUrl', 'autoTitle'])
    .where('sourceUrl', '=', anyOf(fresh.flatMap(({ link }) => link ?? [])))
    .where(HAS_NO_REPORTS)
    .execute();

  return new Map(
    orphans.flatMap(({ groupId, sourceUrl, autoTitle }) => {
      // Some feeds give all their reports one address.
      const sharing = fresh.filter(({ link }) => link === sourceUrl);
      const report = sharing.find(({ title }) => title === autoTitle || sharing.length === 1);
      return report ? [[report, groupId] as const] : [];
    }),
  );
}
