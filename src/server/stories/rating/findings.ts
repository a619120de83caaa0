import { distinctBy } from '../../../lib/lists.ts';
import { SEVERITIES, type Severity } from '../../../lib/rating.ts';
import { anyPattern } from './affirmation.ts';
import { deniesExploitation } from './exploitation.ts';

export interface Finding {
  /** A story keeps one finding of each kind: the most severe. */
  kind:
    | 'exploitation'
    | 'cvss'
    | 'flaw'
    | 'effect'
    | 'campaign'
    | 'attack'
    | 'breach'
    | 'attention'
    | 'subject'
    | 'genre';
  severity: Severity;
  reason: string;
}

/** Figures near a score that are none: the standard's version with its vector, and CVE ids. */
const NOT_A_SCORE =
  /(?<=CVSS)([ :]?v?(2\.0|3\.[01x]|4\.0)| ?v[234])(?!\.?\d)(\/[A-Z]+:[A-Z])*|CVE-\d+-\d+/gi;

const SCORE = String.raw`(10\.0|\d[.,]\d)(?!\.?\d)`;
const CVSS = anyPattern('gi', [
  String.raw`\bCVSS[^\d.,;]{0,30}${SCORE}`,
  String.raw`\bCVSS(?:(?: base)? (?:score|rating))?(?: of| is|:)? (10)(?!\.?\d)`,
  String.raw`\b${SCORE}(?:/10| out of 10)? (?:on the )?CVSS\b`,
  String.raw`\bseverity (?:score|rating) of ${SCORE}`,
]);

/** The CVSS scores that a text gives, each with its digits as written. */
export function scoresIn(text: string): { score: number; text: string }[] {
  return Array.from(text.replace(NOT_A_SCORE, '').matchAll(CVSS), (match) => {
    const digits = match.slice(1).join('');
    return { score: Number(digits.replace(',', '.')), text: digits };
  });
}

/** A score says what could happen and not what does, so even the highest is not critical. */
export function cvssFindings(text: string): Finding[] {
  const scores = scoresIn(text).map(({ score }) => score);
  if (scores.length === 0) return [];

  const score = Math.max(...scores);
  const reason = `CVSS ${score.toFixed(1)}`;
  if (score < 9) return [{ kind: 'cvss', severity: 'medium', reason }];

  const note = deniesExploitation(text) ? ' with no known exploitation' : '';
  return [{ kind: 'cvss', severity: 'high', reason: reason + note }];
}

export function rankOf(severity: Severity): number {
  return SEVERITIES.indexOf(severity);
}

/** The most severe first; equals keep their order. */
export function strongestOfEachKind(findings: Finding[]): Finding[] {
  const sorted = findings.toSorted((a, b) => rankOf(b.severity) - rankOf(a.severity));
  return distinctBy(sorted, ({ kind }) => kind);
}
