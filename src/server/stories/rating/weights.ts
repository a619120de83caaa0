import type { Category, Genre } from '../../../lib/rating.ts';
import { truncate } from '../../../lib/text.ts';
import type { Cues } from './cues.ts';
import fitted from './weights.json' with { type: 'json' };

/** How far each feature applies, mostly from 0 to 1. */
export type Features = Map<string, number>;

/** What each feature adds to the log-odds of a verdict. `always` is added whatever the text says. */
export type Scale = Record<string, number>;

export interface Weights {
  /** Whether two reports are about one event. */
  sameStory: Scale;
  genre: Record<Genre, Scale>;
  /** The log-odds against being a report from which a story is none, and from which it is held back. */
  doubt: { notAReport: number; heldBack: number };
  category: Record<Category, Scale>;
  /** Whether a story that has the severity below reaches this one. */
  severity: Record<'medium' | 'high' | 'critical', Scale>;
  /** Whether a weekly carries a story. */
  importance: Scale;
}

/** Made by `npm run fit`. The corpus run puts others in their place, fitted without the week it scores. */
export const WEIGHTS: Weights = fitted;

const TELLING = 0.2;
const MAX_QUOTED = 40;

export function weigh(scale: Scale, features: Features): number {
  let sum = scale.always ?? 0;
  features.forEach((value, name) => {
    sum += (scale[name] ?? 0) * value;
  });
  return sum;
}

const ROWS = new WeakMap<object, Map<string, number[]>>();

/** Each feature's weights for all the verdicts, so that it is looked up once. */
function rowsOf(scales: Record<string, Scale>): Map<string, number[]> {
  let rows = ROWS.get(scales);
  if (!rows) {
    const sides = Object.values(scales);
    rows = new Map(
      sides.flatMap(Object.keys).map((name) => [name, sides.map((side) => side[name] ?? 0)]),
    );
    ROWS.set(scales, rows);
  }
  return rows;
}

/** The chance of each verdict, the likeliest first. */
export function chancesOf<Verdict extends string>(
  scales: Record<Verdict, Scale>,
  features: Features,
): Map<Verdict, number> {
  const verdicts = Object.keys(scales) as Verdict[];
  const rows = rowsOf(scales);
  const sums = [...(rows.get('always') ?? verdicts.map(() => 0))];
  features.forEach((value, name) => {
    rows.get(name)?.forEach((weight, side) => {
      sums[side] = (sums[side] ?? 0) + weight * value;
    });
  });

  const odds = verdicts
    .map((verdict, side) => [verdict, Math.exp(sums[side] ?? 0)] as const)
    .sort(([, a], [, b]) => b - a);
  const total = odds.reduce((sum, [, value]) => sum + value, 0);
  return new Map(odds.map(([verdict, value]) => [verdict, value / total]));
}

/** For each cue, the share of the texts that have it. */
export function sharesOf(texts: { cues: Cues }[]): Features {
  const shares: Features = new Map();
  for (const { cues } of texts) {
    for (const cue of cues.keys()) shares.set(cue, (shares.get(cue) ?? 0) + 1 / texts.length);
  }
  return shares;
}

/** The texts' words that weigh most, in quotation marks: two at most, and no two of a kind. */
export function tellingWords(texts: Cues[], weightOf: (cue: string) => number): string[] {
  const candidates = texts
    .flatMap((cues) => [...cues].filter(([cue, words]) => words && weightOf(cue) >= TELLING))
    .sort(([a], [b]) => weightOf(b) - weightOf(a));

  const chosen = new Map<string | undefined, string>();
  for (const [cue, written] of candidates) {
    const group = cue.split(' ').at(-1);
    const words = truncate(written, MAX_QUOTED);
    const isRepeat = chosen.values().some((other) => overlap(other, words));
    if (!chosen.has(group) && !isRepeat) chosen.set(group, words);
    if (chosen.size === 2) break;
  }
  return [...chosen.values()].map((words) => `“${words}”`);
}

function overlap(a: string, b: string): boolean {
  const [first, second] = [a.toLowerCase(), b.toLowerCase()];
  return first.includes(second) || second.includes(first);
}
