import { sql } from 'kysely';
import type { Database } from '../../platform/db/database.ts';
import { rowsOf } from '../../platform/db/rows-of.ts';
import { STORY_RULES } from '../../platform/rule-versions.ts';
import { findFormerStories } from '../unused.ts';
import { clusterReports } from './cluster.ts';
import { absorbStories, type Merge } from './merge.ts';
import { type Candidate, findNeighbourhood } from './window.ts';

/** One promoted item outweighs any number of others. */
const PROMOTED_CLAIM = 1e6;

/** Gives each new report a story, and returns the ids of the stories whose reports changed. */
export async function groupReports(
  trx: Database,
  fresh: Candidate[],
  now: Date,
): Promise<number[]> {
  if (fresh.length === 0) return [];

  const { neighbours, background } = await findNeighbourhood(trx, fresh);
  const { clusters, similarities } = clusterReports([...neighbours, ...fresh], background);

  const inherited = inheritGroupIds(clusters);
  const formerStories = await findFormerStories(trx, fresh);
  for (const cluster of clusters) {
    const formerIds = cluster.flatMap((item) => formerStories.get(item) ?? []);
    if (formerIds[0]) inherited.set(cluster, [...(inherited.get(cluster) ?? []), ...formerIds]);
  }
  const newIds = await createStories(trx, clusters.length - inherited.size, now);

  const merges: Merge[] = [];
  const moves = new Map<Candidate, number>();
  for (const cluster of clusters) {
    const [survivorId = newIds.pop() ?? 0, ...absorbedIds] = inherited.get(cluster) ?? [];
    merges.push(...absorbedIds.map((absorbedId) => ({ absorbedId, survivorId })));
    for (const item of cluster) if (item.groupId !== survivorId) moves.set(item, survivorId);
  }

  const updates = [...similarities]
    .map(([item, similarity]) => ({ item, similarity: Number(similarity.toFixed(2)) }))
    .filter(({ item, similarity }) => moves.has(item) || similarity > item.similarity)
    .map(({ item, similarity }) => ({
      id: item.id,
      groupId: moves.get(item) ?? item.groupId,
      similarity: Math.max(similarity, item.similarity),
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
 * A group's id goes where most of its items went, and above all its promoted ones, which its news
 * item stands on. Each cluster's ids come oldest first.
 */
function inheritGroupIds(clusters: Candidate[][]): Map<Candidate[], number[]> {
  const heirs = new Map<number, { cluster: Candidate[]; claim: number }>();

  for (const cluster of clusters) {
    for (const [groupId, items] of Map.groupBy(cluster, (item) => item.groupId)) {
      if (groupId === null) continue;

      const claim = items.length + PROMOTED_CLAIM * items.filter((item) => item.processed).length;
      if (claim > (heirs.get(groupId)?.claim ?? 0)) heirs.set(groupId, { cluster, claim });
    }
  }

  const oldestFirst = [...heirs].sort(([a], [b]) => a - b);
  const byCluster = Map.groupBy(oldestFirst, ([, { cluster }]) => cluster);
  return new Map([...byCluster].map(([cluster, won]) => [cluster, won.map(([id]) => id)]));
}

export async function createStories(trx: Database, count: number, now: Date): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`
    insert into groups (created_at, rules)
    select ${now}::timestamptz, ${STORY_RULES}::text from generate_series(1, ${count}::integer)
    returning id
  `.execute(trx);
  return rows.map(({ id }) => id);
}
