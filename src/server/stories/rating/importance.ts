// How likely a weekly is to carry a story. It orders the desk and the top stories.
import { SEVERITIES, type Severity } from '../../../lib/rating.ts';
import { rankOf } from './findings.ts';
import { type Features, WEIGHTS, weigh } from './weights.ts';

/** Boosts, and the draft's taste for variety, are counted in points. */
const POINTS = { perLogOdds: 2, perPriority: 0.2 };

interface Judged {
  genre: string;
  appeal?: number;
  priority: number;
}

/** The features that change after the reports were read: by a catalogue, or by the editor. */
export function standingFeatures(isReport: boolean, severity: Severity, outlets: number): Features {
  const reached = SEVERITIES.slice(1, rankOf(severity) + 1).map((level) => [level, 1] as const);

  return new Map([
    ...reached,
    ['outletsDoubled', Math.log2(Math.max(1, outlets))],
    ['notAReport', +!isReport],
  ]);
}

/** The rest of the log-odds, from a story's signs. */
export function appealOf(signs: Features): number {
  return Number(weigh({ ...WEIGHTS.importance, always: 0 }, signs).toFixed(2));
}

export function importanceOf(story: Judged, severity: Severity, outlets: number): number {
  const isReport = story.genre === 'report';
  const standing = standingFeatures(isReport, severity, outlets);
  const odds =
    weigh({ ...WEIGHTS.importance, always: 0 }, standing) + (isReport ? (story.appeal ?? 0) : 0);

  return POINTS.perLogOdds * odds + POINTS.perPriority * story.priority;
}
