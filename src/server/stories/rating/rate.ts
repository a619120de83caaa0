import { DAY, formatDay, noonUtc } from '../../../lib/dates.ts';
import type { Severity } from '../../../lib/rating.ts';
import type { CveFacts } from '../../vulnerabilities/facts.ts';
import type { Evidence } from './evidence.ts';
import { type Finding, strongestOfEachKind } from './findings.ts';
import { importanceOf } from './importance.ts';
import { recordFindings } from './record-findings.ts';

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

/** A story that names more CVEs than this is about none of them in particular. */
const FEW_CVES = 3;

/** A story that names more is a list of fixes, and any of them may be the urgent one. */
const LIST_OF_CVES = 10;

export function rate(whole: Rateable, facts: CveFacts): Rating {
  const { leadingCves = [], aboutAFlaw } = whole.evidence;
  const isOfOneFlaw = aboutAFlaw && leadingCves.length > 0 && whole.cves.length <= LIST_OF_CVES;
  const story = isOfOneFlaw ? { ...whole, cves: leadingCves } : whole;

  const { genre, genreReason } = story.evidence;
  const listedOn = story.cves
    .flatMap((id) => facts.listedOn.get(id) ?? [])
    .sort()
    .at(-1);

  const listedLately =
    listedOn !== undefined && +story.publishedAt - Date.parse(noonUtc(listedOn)) < RECENTLY_LISTED;

  // Reports of campaigns, and long advisories, name old flaws in passing.
  const isAboutItsCves = story.evidence.aboutAFlaw !== false && story.cves.length <= FEW_CVES;
  const ofAnOldFlaw = isAboutItsCves ? 'high' : 'medium';

  // CISA also decides on flaws that it listed years ago. For those, the listing's date counts.
  const ofRecords = recordFindings(
    story.cves.flatMap((id) => facts.records?.get(id) ?? []),
    isAboutItsCves,
    (decidedAt) =>
      !listedOn && +story.publishedAt - decidedAt < RECENTLY_LISTED ? 'critical' : ofAnOldFlaw,
  );

  const findings = strongestOfEachKind(
    genre === 'report'
      ? [
          ...kevFinding(listedOn, story, listedLately ? 'critical' : ofAnOldFlaw),
          ...ofRecords,
          ...story.evidence.findings,
          ...epssFinding(story, facts, ofAnOldFlaw),
        ]
      : [{ kind: 'genre', severity: 'low', reason: genreReason }],
  );
  const severity = findings[0]?.severity ?? 'low';
  const reasons = findings
    .filter(({ kind }, index) => index === 0 || kind !== 'subject')
    .slice(0, MAX_REASONS)
    .map(({ reason }) => reason);

  const importance = importanceOf(
    story.evidence,
    story.editedSeverity ?? severity,
    story.outletCount,
  );

  return { severity, reasons: reasons.length > 0 ? reasons : ['no evidence found'], importance };
}

export function listedSince(day: string, seenFrom: Date): string {
  const sameYear = day.startsWith(String(seenFrom.getUTCFullYear()));
  return `in CISA KEV since ${formatDay(day, sameYear ? 'monthAndDay' : 'long')}`;
}

function kevFinding(listedOn: string | undefined, story: Rateable, severity: Severity): Finding[] {
  if (!listedOn) return [];
  const reason = listedSince(listedOn, story.publishedAt);
  return [{ kind: 'exploitation', severity, reason }];
}

function epssFinding(story: Rateable, facts: CveFacts, severity: Severity): Finding[] {
  const score = Math.max(0, ...story.cves.map((id) => facts.epss.get(id) ?? 0));
  if (score < LIKELY_EXPLOITED) return [];
  return [{ kind: 'exploitation', severity, reason: `EPSS ${Math.floor(score * 100)}%` }];
}
