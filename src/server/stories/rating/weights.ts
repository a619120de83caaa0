import { truncate } from '../../../lib/text.ts';
import { FUNCTION_WORDS } from '../grouping/common-words.ts';
import { type Cues, isSingleWord } from './cues.ts';
import fitted from './weights.json' with { type: 'json' };

/** How far each feature applies, mostly from 0 to 1. */
export type Features = Map<string, number>;

/** What each feature adds to the log-odds of yes. `always` is added whatever the text says. */
export type Scale = Record<string, number>;

/** The same for several verdicts, in the order of their list. */
export type Table = Record<string, number[]>;

export interface Weights {
  /** Whether two reports are about one event. */
  sameStory: Scale;
  genre: Table;
  /** The log-odds against being a report from which a story is none, and from which it is held back. */
  doubt: { notAReport: number; heldBack: number };
  category: Table;
  /** Whether a story that has the severity below reaches this one. */
  severity: Record<'medium' | 'high' | 'critical', Scale>;
  /** Whether a weekly carries a story. */
  importance: Scale;
}

/** Made by `npm run fit`. The corpus run puts others in their place, fitted without the week it scores. */
export const WEIGHTS: Weights = fitted;

const TELLING = 0.25;
const MAX_QUOTED = 40;

/** They may weigh much, but would tell the editor nothing. */
const UNQUOTED = new Set([...FUNCTION_WORDS, 'use', '/news/', '/security/']);

export function weigh(scale: Scale, features: Features): number {
  let sum = scale.always ?? 0;
  for (const [name, value] of features) sum += (scale[name] ?? 0) * value;
  return sum;
}

/** The chance of each verdict, the likeliest first. */
export function chancesOf<Verdict>(
  verdicts: readonly Verdict[],
  table: Table,
  features: Features,
): Map<Verdict, number> {
  const sums = verdicts.map((_, side) => table.always?.[side] ?? 0);
  for (const [name, value] of features) {
    table[name]?.forEach((weight, side) => {
      sums[side] = (sums[side] ?? 0) + weight * value;
    });
  }
  return normalised(verdicts.map((verdict, side) => [verdict, Math.exp(sums[side] ?? 0)]));
}

export function normalised<Verdict>(odds: [Verdict, number][]): Map<Verdict, number> {
  const total = odds.reduce((sum, [, value]) => sum + value, 0);
  return new Map(odds.sort(([, a], [, b]) => b - a).map(([key, value]) => [key, value / total]));
}

/** For each cue, the share of the texts that have it. */
export function sharesOf(texts: { cues: Cues }[]): Features {
  const shares: Features = new Map();
  for (const { cues } of texts) {
    for (const cue of cues.keys()) shares.set(cue, (shares.get(cue) ?? 0) + 1 / texts.length);
  }
  return shares;
}

/** The words that weigh most, in quotation marks: two phrases of the lists, or else one single word. */
export function tellingWords(texts: { cues: Cues }[], weightOf: (cue: string) => number): string[] {
  const candidates = [...sharesOf(texts)]
    .map(([cue, share]) => ({ cue, weight: share * weightOf(cue) }))
    .filter(({ weight }) => weight >= TELLING)
    .sort((a, b) => +isSingleWord(a.cue) - +isSingleWord(b.cue) || b.weight - a.weight);

  const chosen = new Map<string | undefined, string>();
  for (const { cue } of candidates) {
    if (chosen.size >= (isSingleWord(cue) ? 1 : 2)) break;

    const group = cue.split(' ').at(-1);
    const written = texts.find(({ cues }) => cues.has(cue))?.cues.get(cue) ?? '';
    const words = truncate(written, MAX_QUOTED);
    // Of a sign, a figure or a lone letter the editor could make nothing.
    const isReadable = words.length > 1 && words.toLowerCase() !== words.toUpperCase();
    if (!isReadable || UNQUOTED.has(words.toLowerCase()) || chosen.has(group)) continue;

    if (!chosen.values().some((other) => overlap(other, words))) chosen.set(group, words);
  }
  return [...chosen.values()].map((words) => `“${words}”`);
}

/** Also "exploited" and "exploits". */
function overlap(a: string, b: string): boolean {
  const [first, second] = [a.toLowerCase(), b.toLowerCase()];
  return first.includes(second.slice(0, 5)) || second.includes(first.slice(0, 5));
}
