import { type Cues, cuesIn } from './cues.ts';
import { type Giveaway, giveawayIn } from './giveaways.ts';
import { type Language, languageOf } from './language.ts';

/** Further down, articles recall older attacks and flaws that are not their subject. */
export const OPENING_LENGTH = 600;

/** What grouping and rating notice in one report. */
export interface Reading {
  title: string;
  opening: string;
  cues: Cues;
  giveaway: Giveaway | undefined;
  language: Language;
  /** Whether there is enough English in it for a missing cue to mean anything. */
  legible: boolean;
}

const MIN_LEGIBLE_LENGTH = 100;

export function readReport(report: { title: string; content: string }): Reading {
  const title = withPlainHyphens(report.title);
  const opening = withPlainHyphens(report.content.slice(0, OPENING_LENGTH));
  const language = languageOf(`${title} ${opening}`);

  return {
    title,
    opening,
    cues: cuesIn(title, opening),
    giveaway: giveawayIn(title, opening),
    language,
    legible: language === 'english' && title.length + opening.length >= MIN_LEGIBLE_LENGTH,
  };
}

function withPlainHyphens(text: string): string {
  return text.replace(/[‐‑]/g, '-');
}
