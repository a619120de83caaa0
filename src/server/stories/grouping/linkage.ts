/** What can keep two clusters apart although their texts are alike. */
export interface Marks {
  /** Made by the editor. Two such clusters are never joined. */
  arranged: boolean;
  /** Where all its items are of one outlet. */
  outlet: string | undefined;
  cves: Set<string>;
}

export interface Cluster<Item> extends Marks {
  items: Item[];
  /** The sum of the scores of all ordered pairs inside it, counting 1 for an item with itself. */
  inner: number;
  /** For each cluster near it, the sum of the scores between their items. */
  links: Map<Cluster<Item>, number>;
}

export const THRESHOLD = 0.42;

/** 0 is plain average linkage, which leaves big stories in pieces. 0.5 compares centroids. */
const LOOSENESS_ALLOWED = 0.25;

const OTHER_CVES = 0.6;

export function clusterOf<Item>(items: Item[], marks: Marks): Cluster<Item> {
  return { ...marks, items, inner: items.length, links: new Map() };
}

export function addScore<Item>(a: Cluster<Item>, b: Cluster<Item>, score: number): void {
  if (a === b) {
    a.inner += 2 * score;
    return;
  }
  const sum = (a.links.get(b) ?? 0) + score;
  a.links.set(b, sum);
  b.links.set(a, sum);
}

/** Joins clusters that are each other's nearest, for as long as any two are near enough. */
export function agglomerate<Item>(clusters: Cluster<Item>[]): Cluster<Item>[] {
  const waiting = [...clusters];

  for (let cluster = waiting.pop(); cluster; cluster = waiting.pop()) {
    let pair = nearestTo(cluster, THRESHOLD);
    if (!pair) continue;

    for (let nearer: typeof pair | undefined = pair; nearer; ) {
      pair = nearer;
      nearer = nearestTo(pair.to, pair.closeness);
    }
    waiting.push(cluster, join(pair.from, pair.to));
  }
  return clusters.filter(({ items }) => items.length > 0);
}

interface Pair<Item> {
  from: Cluster<Item>;
  to: Cluster<Item>;
  closeness: number;
}

function nearestTo<Item>(from: Cluster<Item>, floor: number): Pair<Item> | undefined {
  let best: Pair<Item> | undefined;

  for (const [to, sum] of from.links) {
    const closeness = (sum / (bulkOf(from) * bulkOf(to))) * agreementOf(from, to);
    if (closeness > (best?.closeness ?? floor)) {
      best = { from, to, closeness };
    }
  }
  return best;
}

function agreementOf(a: Marks, b: Marks): number {
  if (a.arranged && b.arranged) return 0;
  // What two items of one outlet share is often its template. Only another outlet joins them.
  if (a.outlet !== undefined && a.outlet === b.outlet) return 0;

  return a.cves.size > 0 && b.cves.size > 0 && a.cves.isDisjointFrom(b.cves) ? OTHER_CVES : 1;
}

function bulkOf({ items, inner, arranged }: Cluster<unknown>): number {
  const size = items.length;
  // The editor may have merged unlike stories, and a new report resembles only one of them.
  const looseness = arranged ? 1 : LOOSENESS_ALLOWED;
  return size === 1 ? 1 : size * (inner / size ** 2) ** looseness;
}

/** Empties one of the two into the other, and returns that one. */
function join<Item>(a: Cluster<Item>, b: Cluster<Item>): Cluster<Item> {
  const [kept, emptied] = a.links.size >= b.links.size ? [a, b] : [b, a];

  for (const [neighbour, sum] of emptied.links) {
    neighbour.links.delete(emptied);
    addScore(kept, neighbour, sum);
  }
  kept.inner += emptied.inner;
  kept.arranged ||= emptied.arranged;
  if (kept.outlet !== emptied.outlet) kept.outlet = undefined;
  for (const id of emptied.cves) kept.cves.add(id);
  kept.items.push(...emptied.items.splice(0));
  emptied.links.clear();
  return kept;
}
