import type { Category, Genre } from '../../../lib/rating.ts';
import { truncate } from '../../../lib/text.ts';
import type { Cues } from './cues.ts';
import fitted from './weights.json' with { type: 'json' };

/** What each cue adds to the log-odds of a verdict. `always` is added whatever the text says. */
export type Scale = Record<string, number>;

export type OtherGenre = Exclude<Genre, 'report' | 'roundup'>;

export interface Weights {
  /** Whether two reports are about one event. */
  sameStory: Scale;
  notAReport: Scale;
  /** What a text is, given that it is no report. */
  genre: Record<OtherGenre, Scale>;
  category: Record<Category, Scale>;
}

/** Made by `npm run fit`. The corpus run puts others in their place, fitted without the week it scores. */
export const WEIGHTS: Weights = fitted;

const TELLING = 0.2;
export const MAX_QUOTED = 40;

export function weigh(scale: Scale, cues: Cues): number {
  let sum = scale.always ?? 0;
  for (const name of cues.keys()) sum += scale[name] ?? 0;
  return sum;
}

/** The verdict with the most weight over all the texts. */
export function heaviest<Verdict extends string>(
  scales: Record<Verdict, Scale>,
  texts: Cues[],
): Verdict {
  const totals = (Object.keys(scales) as Verdict[]).map((verdict) => ({
    verdict,
    total: texts.reduce((sum, cues) => sum + weigh(scales[verdict], cues), 0),
  }));
  return totals.reduce((best, next) => (next.total > best.total ? next : best)).verdict;
}

/** The texts' words that weigh most, in quotation marks: two at most, and no two of a kind. */
export function tellingWords(texts: Cues[], weightOf: (cue: string) => number): string[] {
  const candidates = texts
    .flatMap((cues) => [...cues])
    .filter(([cue, words]) => words && weightOf(cue) >= TELLING)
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
