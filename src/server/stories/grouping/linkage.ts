/** What can keep two clusters apart although their texts are alike. */
export interface Marks {
  /** Made by the editor. Two such clusters are never joined. */
  arranged: boolean;
  /** Where all its reports are of one outlet. */
  outlet: string | undefined;
  cves: Set<string>;
}

export interface Cluster<Member> extends Marks {
  reports: Member[];
  /** The sum of the scores of all ordered pairs inside it, counting 1 for a report with itself. */
  inner: number;
  /** For each cluster near it, the sum of the scores between their reports. */
  links: Map<Cluster<Member>, number>;
}

export const THRESHOLD = 0.36;

/** 0 is plain average linkage, which leaves big stories in pieces. 0.5 compares centroids. */
const LOOSENESS_ALLOWED = 0.25;

const OTHER_CVES = 0.5;

export function clusterOf<Member>(reports: Member[], marks: Marks): Cluster<Member> {
  return { ...marks, reports, inner: reports.length, links: new Map() };
}

export function addScore<Member>(a: Cluster<Member>, b: Cluster<Member>, score: number): void {
  if (a === b) {
    a.inner += 2 * score;
    return;
  }
  const sum = (a.links.get(b) ?? 0) + score;
  a.links.set(b, sum);
  b.links.set(a, sum);
}

/** Joins clusters that are each other's nearest, for as long as any two are near enough. */
export function agglomerate<Member>(clusters: Cluster<Member>[]): Cluster<Member>[] {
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
  return clusters.filter(({ reports }) => reports.length > 0);
}

interface Pair<Member> {
  from: Cluster<Member>;
  to: Cluster<Member>;
  closeness: number;
}

function nearestTo<Member>(from: Cluster<Member>, floor: number): Pair<Member> | undefined {
  let best: Pair<Member> | undefined;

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
  // What two reports of one outlet share is often its template. Only another outlet joins them.
  if (a.outlet !== undefined && a.outlet === b.outlet) return 0;

  return a.cves.size > 0 && b.cves.size > 0 && a.cves.isDisjointFrom(b.cves) ? OTHER_CVES : 1;
}

function bulkOf({ reports, inner, arranged }: Cluster<unknown>): number {
  const size = reports.length;
  // The editor may have merged unlike stories, and a new report resembles only one of them.
  const looseness = arranged ? 1 : LOOSENESS_ALLOWED;
  return size === 1 ? 1 : size * (inner / size ** 2) ** looseness;
}

/** Empties one of the two into the other, and returns that one. */
function join<Member>(a: Cluster<Member>, b: Cluster<Member>): Cluster<Member> {
  const [kept, emptied] = a.links.size >= b.links.size ? [a, b] : [b, a];

  for (const [neighbour, sum] of emptied.links) {
    neighbour.links.delete(emptied);
    addScore(kept, neighbour, sum);
  }
  kept.inner += emptied.inner;
  kept.arranged ||= emptied.arranged;
  if (kept.outlet !== emptied.outlet) kept.outlet = undefined;
  for (const id of emptied.cves) kept.cves.add(id);
  kept.reports.push(...emptied.reports.splice(0));
  emptied.links.clear();
  return kept;
}
