import type { Comparable } from './likeness.ts';
import { addScore, agglomerate, clusterOf, type Marks, THRESHOLD } from './linkage.ts';
import { type Match, matcherFor } from './matches.ts';
import { findTurns } from './turns.ts';
import { NO_BACKGROUND, outletOf, weighTexts } from './vectors.ts';

export interface Clusterable extends Comparable {
  id: number;
  /** Null for a new report. */
  groupId: number | null;
  /** The editor has acted on its group, which may therefore grow but never lose a report. */
  settled: boolean;
  /** The editor split or merged its group. */
  arranged: boolean;
}

export interface Clustering<Member> {
  /** The new reports and all reports of the stories near them, as they now belong together. */
  clusters: Member[][];
  /** The best match that was found among the reports of other feeds. */
  similarities: Map<Member, number>;
  /** Reports of different stories that are turns of one running story. */
  turns: [Member, Member][];
}

/** A story that a new report matches this well is looked at again. */
const NEAR = THRESHOLD / 2;

/** Weaker matches change no decision, and are nearly all of them. */
const MIN_SCORE = 0.02;

/** So many sure matches are one story. To compare each with each would take the square of the time. */
const CROWD = { size: 100, score: 0.9 };

/**
 * Forms the stories near the new reports afresh. Adding each report to its nearest story would keep
 * every early mistake, and make the result depend on the order in which the reports came.
 */
export function clusterReports<Member extends Clusterable>(
  reports: Member[],
  background = NO_BACKGROUND,
): Clustering<Member> {
  const vectors = weighTexts(reports, background);
  const matchesOf = matcherFor(reports, vectors);
  const stories = Map.groupBy(reports, ({ groupId }) => groupId);
  const open = new Set(stories.get(null));
  const matches = new Map<Member, Match<Member>[]>();
  const similarities = new Map<Member, number>();
  /** For each report of a crowd, the one whose matches stand for its own. */
  const leaders = new Map<Member, Member>();

  function noteSimilarity(report: Member, similarity: number): void {
    similarities.set(report, Math.max(similarity, similarities.get(report) ?? 0));
  }

  // The loop also visits what is added to the set on the way.
  for (const report of open) {
    noteSimilarity(report, 0);
    if (leaders.has(report)) continue;

    const found = matchesOf(report);
    const crowd = crowdAround(report, found);
    for (const member of crowd) leaders.set(member, report);
    matches.set(
      report,
      found.filter(({ other, score }) => score >= MIN_SCORE && !crowd.has(other)),
    );

    for (const { other, similarity, score } of found) {
      if (other.feedId !== report.feedId) {
        noteSimilarity(report, similarity);
        noteSimilarity(other, similarity);
      }
      if (report.groupId !== null || score < NEAR || open.has(other)) continue;
      for (const member of stories.get(other.groupId) ?? []) open.add(member);
    }
  }

  const seeds = Map.groupBy(open, (report) =>
    report.settled ? report.groupId : (leaders.get(report) ?? report),
  );
  const clusters = [...seeds.values()].map((seed) => clusterOf(seed, marksOf(seed)));
  const homes = new Map(
    clusters.flatMap((home) => home.reports.map((report) => [report, home] as const)),
  );

  for (const [report, home] of homes) {
    for (const { other, score } of matches.get(leaders.get(report) ?? report) ?? []) {
      const theirs = homes.get(other);
      // Each of the two brings half.
      if (theirs) addScore(home, theirs, score / 2);
    }
  }

  const formed = agglomerate(clusters).map((cluster) => cluster.reports);
  const untouched = [...stories.values()].filter(([report]) => report && !open.has(report));
  const turns = findTurns(reports, vectors, [...formed, ...untouched], background);
  return { clusters: formed, similarities, turns };
}

function crowdAround<Member extends Clusterable>(
  report: Member,
  found: Match<Member>[],
): Set<Member> {
  const sure = found.filter(({ other, score }) => score >= CROWD.score && !other.settled);
  const isCrowd =
    !report.settled && new Set(sure.map(({ other }) => outletOf(other))).size >= CROWD.size;

  return new Set(isCrowd ? [report, ...sure.map(({ other }) => other)] : []);
}

function marksOf(reports: Clusterable[]): Marks {
  const [outlet, another] = new Set(reports.map(outletOf));

  return {
    arranged: reports.some(({ arranged }) => arranged),
    outlet: another ? undefined : outlet,
    cves: new Set(reports.flatMap(({ cves }) => cves)),
  };
}
