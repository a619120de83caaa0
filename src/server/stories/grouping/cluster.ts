import { addScore, agglomerate, clusterOf, THRESHOLD } from './linkage.ts';
import { type Comparable, type Match, matcherFor } from './matches.ts';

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
const MIN_SCORE = THRESHOLD / 6;

/**
 * Forms the stories near the new items afresh. Adding each item to its nearest story would keep
 * every early mistake, and make the result depend on the order in which the items came.
 */
export function clusterReports<Item extends Clusterable>(items: Item[]): Clustering<Item> {
  const matchesOf = matcherFor(items);
  const stories = Map.groupBy(items, ({ groupId }) => groupId);
  const open = new Set(stories.get(null));
  const matches = new Map<Item, Match<Item>[]>();
  const similarities = new Map<Item, number>();

  // The loop also visits what is added to the set on the way.
  for (const item of open) {
    const { best, found } = matchesOf(item, MIN_SCORE);
    matches.set(item, found);
    similarities.set(item, Math.max(best, similarities.get(item) ?? 0));

    for (const { other, similarity, score } of item.groupId === null ? found : []) {
      if (similarity > (similarities.get(other) ?? 0)) similarities.set(other, similarity);
      if (score < NEAR || open.has(other)) continue;
      for (const member of stories.get(other.groupId) ?? []) open.add(member);
    }
  }

  const seeds = [...Map.groupBy(open, (item) => (item.settled ? item.groupId : item)).values()];
  const clusters = seeds.map((seed) => clusterOf(seed, seed[0]?.arranged ?? false));
  const homes = new Map(
    clusters.flatMap((home) => home.items.map((item) => [item, home] as const)),
  );

  for (const [item, home] of homes) {
    for (const { other, score } of matches.get(item) ?? []) {
      const theirs = item.id < other.id && homes.get(other);
      if (theirs) addScore(home, theirs, score);
    }
  }

  return { clusters: agglomerate(clusters).map((cluster) => cluster.items), similarities };
}
