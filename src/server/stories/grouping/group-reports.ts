import { sql } from 'kysely';
import type { Database } from '../../platform/db/database.ts';
import { rowsOf } from '../../platform/db/rows-of.ts';
import { STORY_RULES } from '../../platform/rule-versions.ts';
import { findFormerStories } from '../former-reports.ts';
import { clusterReports } from './cluster.ts';
import { addContext } from './context.ts';
import { absorbStories, type Merge } from './merge.ts';
import { type Candidate, findNeighbourhood } from './window.ts';

/** One promoted report outweighs any number of others. */
const PROMOTED_CLAIM = 1e6;

/** Gives each new report a story, and returns the ids of the stories whose reports changed. */
export async function groupReports(
  trx: Database,
  fresh: Candidate[],
  now: Date,
): Promise<number[]> {
  if (fresh.length === 0) return [];

  const { neighbours, background } = await findNeighbourhood(trx, fresh);
  const reports = [...neighbours, ...fresh];
  await addContext(trx, reports);
  const { clusters, similarities, turns } = clusterReports(reports, background);
  await storeTurns(trx, turns);

  const inherited = inheritGroupIds(clusters);
  const formerStories = await findFormerStories(trx, fresh);
  for (const cluster of clusters) {
    const formerIds = cluster.flatMap((report) => formerStories.get(report) ?? []);
    if (formerIds[0]) inherited.set(cluster, [...(inherited.get(cluster) ?? []), ...formerIds]);
  }
  const newIds = await createStories(trx, clusters.length - inherited.size, now);

  const merges: Merge[] = [];
  const moves = new Map<Candidate, number>();
  for (const cluster of clusters) {
    const [survivorId = newIds.pop() ?? 0, ...absorbedIds] = inherited.get(cluster) ?? [];
    merges.push(...absorbedIds.map((absorbedId) => ({ absorbedId, survivorId })));
    for (const report of cluster) if (report.groupId !== survivorId) moves.set(report, survivorId);
  }

  const updates = [...similarities]
    .map(([report, similarity]) => ({ report, similarity: Number(similarity.toFixed(2)) }))
    .filter(({ report, similarity }) => moves.has(report) || similarity > report.similarity)
    .map(({ report, similarity }) => ({
      id: report.id,
      groupId: moves.get(report) ?? report.groupId,
      similarity: Math.max(similarity, report.similarity),
    }));
  await sql`
    update feed_items set group_id = given.group_id, similarity = given.similarity
    from ${rowsOf(updates, { id: 'integer', groupId: 'integer', similarity: 'real' })}
    where feed_items.id = given.id
  `.execute(trx);
  await absorbStories(trx, merges);

  const moved = [...moves].flatMap(([{ groupId }, newId]) =>
    groupId ? [groupId, newId] : [newId],
  );
  return [...moved, ...merges.map(({ survivorId }) => survivorId)];
}

/**
 * A group's id goes where most of its reports went, and above all its promoted ones, which its news
 * item stands on. Each cluster's ids come oldest first.
 */
function inheritGroupIds(clusters: Candidate[][]): Map<Candidate[], number[]> {
  const heirs = new Map<number, { cluster: Candidate[]; claim: number }>();

  for (const cluster of clusters) {
    for (const [groupId, reports] of Map.groupBy(cluster, (report) => report.groupId)) {
      if (groupId === null) continue;

      const claim =
        reports.length + PROMOTED_CLAIM * reports.filter((report) => report.processed).length;
      if (claim > (heirs.get(groupId)?.claim ?? 0)) heirs.set(groupId, { cluster, claim });
    }
  }

  const oldestFirst = [...heirs].sort(([a], [b]) => a - b);
  const byCluster = Map.groupBy(oldestFirst, ([, { cluster }]) => cluster);
  return new Map([...byCluster].map(([cluster, won]) => [cluster, won.map(([id]) => id)]));
}

async function storeTurns(trx: Database, turns: [Candidate, Candidate][]): Promise<void> {
  if (turns.length === 0) return;

  const rows = turns.map(([a, b]) => ({ a: Math.min(a.id, b.id), b: Math.max(a.id, b.id) }));
  await sql`
    insert into report_turns (report_id, other_id)
    select a, b from ${rowsOf(rows, { a: 'integer', b: 'integer' })}
    on conflict do nothing
  `.execute(trx);
}

export async function createStories(trx: Database, count: number, now: Date): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`
    insert into groups (created_at, rules)
    select ${now}::timestamptz, ${STORY_RULES}::text from generate_series(1, ${count}::integer)
    returning id
  `.execute(trx);
  return rows.map(({ id }) => id);
}
