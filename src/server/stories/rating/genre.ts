import type { Genre } from '../../../lib/rating.ts';
import { truncate } from '../../../lib/text.ts';
import type { Reading } from './reading.ts';
import { heaviest, MAX_QUOTED, tellingWords, WEIGHTS, weigh } from './weights.ts';

export const GENRE_REASONS: Record<Genre, string> = {
  report: 'reads like a report',
  opinion: 'reads like an opinion or a guide',
  roundup: 'reads like a round-up',
  promo: 'reads like an advertisement',
  business: 'reads like business news',
  offtopic: 'does not seem to be about security',
};

export interface GenreChoice {
  genre: Genre;
  genreReason: string;
}

/** What several outlets write about is seldom an essay or an advertisement. */
const CREDIT_PER_FURTHER_REPORT = 0.7;

const CERTAIN = 5;

/** Advertisements and off-topic items are held back from the public, which needs more than a lean. */
const DOUBT_TO_HOLD_BACK = 0.8;

/** The log-odds that it is anything but a report. */
export function doubtAbout({ giveaway, legible, cues }: Reading): number {
  if (giveaway) return CERTAIN;
  return legible ? weigh(WEIGHTS.notAReport, cues) : -1;
}

export function chooseGenre(readings: Reading[]): GenreChoice {
  const doubt = readings.reduce((sum, reading) => sum + doubtAbout(reading), 0) / readings.length;
  if (doubt <= CREDIT_PER_FURTHER_REPORT * (readings.length - 1)) {
    return because('report', []);
  }

  const giveaway = readings.find((reading) => reading.giveaway)?.giveaway;
  if (giveaway) return because(giveaway.genre, [`“${truncate(giveaway.words, MAX_QUOTED)}”`]);

  const texts = readings.map(({ cues }) => cues);
  const likeliest = heaviest(WEIGHTS.genre, texts);
  if (likeliest === 'offtopic' && texts.every((cues) => cues.has('offTheBeat'))) {
    return because('offtopic', []);
  }

  const isSure = likeliest === 'business' || (likeliest === 'promo' && doubt >= DOUBT_TO_HOLD_BACK);
  const genre = isSure ? likeliest : 'opinion';
  return because(
    genre,
    tellingWords(texts, (cue) => WEIGHTS.notAReport[cue] ?? 0),
  );
}

function because(genre: Genre, words: string[]): GenreChoice {
  const shown = words.length > 0 ? ` (${words.join(', ')})` : '';
  return { genre, genreReason: GENRE_REASONS[genre] + shown };
}
