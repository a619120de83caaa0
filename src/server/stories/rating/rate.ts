import { DAY, formatDay, noonUtc } from '../../../lib/dates.ts';
import type { Severity } from '../../../lib/rating.ts';
import type { CveFacts } from '../../vulnerabilities/facts.ts';
import { type Evidence, rankOf, strongestOfEachKind } from './evidence.ts';
import type { Finding } from './findings.ts';

export interface Rateable {
  evidence: Evidence;
  cves: string[];
  outletCount: number;
  publishedAt: Date;
  editedSeverity: Severity | null;
}

export interface Rating {
  /** What the rules say, even where the editor has overruled them. */
  severity: Severity;
  reasons: string[];
  /** Orders the desk. */
  importance: number;
}

const MAX_REASONS = 3;
const LIKELY_EXPLOITED = 0.5;
const RECENTLY_LISTED = 30 * DAY;

const POINTS = { outletsDoubled: 3, severityStep: 1, exploited: 2, priorityStep: 0.2, notNews: -5 };

export function rate(story: Rateable, facts: CveFacts): Rating {
  const { genre, genreReason, priority } = story.evidence;
  const listedOn = story.cves
    .flatMap((id) => facts.listedOn.get(id) ?? [])
    .sort()
    .at(-1);

  const findings = strongestOfEachKind(
    genre === 'report'
      ? [...kevFinding(listedOn, story), ...story.evidence.findings, ...epssFinding(story, facts)]
      : [{ kind: 'genre', severity: 'low', reason: genreReason }],
  );
  const severity = findings[0]?.severity ?? 'low';
  const reasons = findings
    .filter(({ kind }, index) => index === 0 || kind !== 'subject')
    .slice(0, MAX_REASONS)
    .map(({ reason }) => reason);

  // A flaw that CISA listed years ago makes a story serious, but not this week's news.
  const exploitedNow =
    story.evidence.findings.some(({ kind }) => kind === 'exploitation') ||
    (listedOn && +story.publishedAt - Date.parse(noonUtc(listedOn)) < RECENTLY_LISTED);

  const importance =
    POINTS.outletsDoubled * Math.log2(Math.max(1, story.outletCount)) +
    POINTS.severityStep * rankOf(story.editedSeverity ?? severity) +
    POINTS.priorityStep * priority +
    (exploitedNow ? POINTS.exploited : 0) +
    (genre === 'report' ? 0 : POINTS.notNews);

  return { severity, reasons: reasons.length > 0 ? reasons : ['no evidence found'], importance };
}

export function listedSince(day: string, seenFrom: Date): string {
  const sameYear = day.startsWith(String(seenFrom.getUTCFullYear()));
  return `in CISA KEV since ${formatDay(day, sameYear ? 'monthAndDay' : 'long')}`;
}

function kevFinding(listedOn: string | undefined, story: Rateable): Finding[] {
  if (!listedOn) return [];
  const reason = listedSince(listedOn, story.publishedAt);
  return [{ kind: 'exploitation', severity: 'critical', reason }];
}

function epssFinding(story: Rateable, facts: CveFacts): Finding[] {
  const score = Math.max(0, ...story.cves.map((id) => facts.epss.get(id) ?? 0));
  if (score < LIKELY_EXPLOITED) return [];
  return [{ kind: 'exploitation', severity: 'high', reason: `EPSS ${Math.floor(score * 100)}%` }];
}
