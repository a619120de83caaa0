import type { Comparable } from './likeness.ts';
import { addScore, agglomerate, clusterOf, type Marks, THRESHOLD } from './linkage.ts';
import { type Match, matcherFor } from './matches.ts';
import { NO_BACKGROUND, outletOf } from './vectors.ts';

export interface Clusterable extends Comparable {
  id: number;
  /** Null for a new item. */
  groupId: number | null;
  /** The editor has acted on its group, which may therefore grow but never lose an item. */
  settled: boolean;
  /** The editor split or merged its group. */
  arranged: boolean;
}

export interface Clustering<Item> {
  /** The new items and all items of the stories near them, as they now belong together. */
  clusters: Item[][];
  /** The best match that was found among the items of other feeds. */
  similarities: Map<Item, number>;
}

/** A story that a new item matches this well is looked at again. */
const NEAR = THRESHOLD / 2;

/** Weaker matches change no decision, and are nearly all of them. */
const MIN_SCORE = 0.02;

/** So many sure matches are one story. To compare each with each would take the square of the time. */
const CROWD = { size: 100, score: 0.9 };

/**
 * Forms the stories near the new items afresh. Adding each item to its nearest story would keep
 * every early mistake, and make the result depend on the order in which the items came.
 */
export function clusterReports<Item extends Clusterable>(
  items: Item[],
  background = NO_BACKGROUND,
): Clustering<Item> {
  const matchesOf = matcherFor(items, background);
  const stories = Map.groupBy(items, ({ groupId }) => groupId);
  const open = new Set(stories.get(null));
  const matches = new Map<Item, Match<Item>[]>();
  const similarities = new Map<Item, number>();
  /** For each item of a crowd, the one whose matches stand for its own. */
  const leaders = new Map<Item, Item>();

  function noteSimilarity(item: Item, similarity: number): void {
    similarities.set(item, Math.max(similarity, similarities.get(item) ?? 0));
  }

  // The loop also visits what is added to the set on the way.
  for (const item of open) {
    noteSimilarity(item, 0);
    if (leaders.has(item)) continue;

    const found = matchesOf(item);
    const crowd = crowdAround(item, found);
    for (const member of crowd) leaders.set(member, item);
    matches.set(
      item,
      found.filter(({ other, score }) => score >= MIN_SCORE && !crowd.has(other)),
    );

    for (const { other, similarity, score } of found) {
      if (other.feedId !== item.feedId) {
        noteSimilarity(item, similarity);
        noteSimilarity(other, similarity);
      }
      if (item.groupId !== null || score < NEAR || open.has(other)) continue;
      for (const member of stories.get(other.groupId) ?? []) open.add(member);
    }
  }

  const seeds = Map.groupBy(open, (item) =>
    item.settled ? item.groupId : (leaders.get(item) ?? item),
  );
  const clusters = [...seeds.values()].map((seed) => clusterOf(seed, marksOf(seed)));
  const homes = new Map(
    clusters.flatMap((home) => home.items.map((item) => [item, home] as const)),
  );

  for (const [item, home] of homes) {
    for (const { other, score } of matches.get(leaders.get(item) ?? item) ?? []) {
      const theirs = homes.get(other);
      // Each of the two brings half.
      if (theirs) addScore(home, theirs, score / 2);
    }
  }

  return { clusters: agglomerate(clusters).map((cluster) => cluster.items), similarities };
}

function crowdAround<Item extends Clusterable>(item: Item, found: Match<Item>[]): Set<Item> {
  const sure = found.filter(({ other, score }) => score >= CROWD.score && !other.settled);
  const isCrowd =
    !item.settled && new Set(sure.map(({ other }) => outletOf(other))).size >= CROWD.size;

  return new Set(isCrowd ? [item, ...sure.map(({ other }) => other)] : []);
}

function marksOf(items: Clusterable[]): Marks {
  const [outlet, another] = new Set(items.map(outletOf));

  return {
    arranged: items.some(({ arranged }) => arranged),
    outlet: another ? undefined : outlet,
    cves: new Set(items.flatMap(({ cves }) => cves)),
  };
}
