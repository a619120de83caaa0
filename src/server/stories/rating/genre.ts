import { GENRES, type Genre } from '../../../lib/rating.ts';
import type { Reading } from './reading.ts';
import {
  chancesOf,
  type Features,
  normalised,
  sharesOf,
  tellingWords,
  WEIGHTS,
} from './weights.ts';

export const GENRE_REASONS: Record<Genre, string> = {
  report: 'reads like a report',
  opinion: 'reads like an opinion or a guide',
  roundup: 'reads like a round-up',
  promo: 'reads like an advertisement',
  business: 'reads like business news',
  offtopic: 'does not seem to be about security',
};

const DOUBTED = 'may not be security news';

export interface GenreChoice {
  genre: Genre;
  genreReason: string;
}

/** What is known of a story besides its words. */
export interface Standing {
  /** How many outlets report it on their own. */
  independentOutlets: number;
  /** A fact makes it news: an exploited CVE, a high score, or a project's release. */
  isNews: boolean;
  /** Log-odds for holding back, from what the editor did with its outlet's other stories. */
  outletLean: number;
}

export function isHeldBack(genre: Genre): boolean {
  return genre === 'promo' || genre === 'offtopic';
}

export function genreFeatures(readings: Reading[], independentOutlets: number): Features {
  return sharesOf(readings).set('outlets', Math.log2(Math.max(1, independentOutlets)));
}

export function genreChances(readings: Reading[], independentOutlets = 1): Map<Genre, number> {
  // The cues are English, so in another language their absence says nothing.
  if (readings.every(({ language }) => language === 'other')) return new Map([['report', 1]]);
  return chancesOf(GENRES, WEIGHTS.genre, genreFeatures(readings, independentOutlets));
}

/** The log-odds against a report: of any other genre, and of one that is held back. */
export function doubtsOf(chances: Map<Genre, number>): typeof WEIGHTS.doubt {
  const chanceOf = (genre: Genre): number => chances.get(genre) ?? 0;

  const junk = isHeldBack(likeliestOther(chances)) ? chanceOf('promo') + chanceOf('offtopic') : 0;

  return {
    notAReport: Math.log((1 - chanceOf('report')) / chanceOf('report')),
    heldBack: Math.log(junk / chanceOf('report')),
  };
}

function likeliestOther(chances: Map<Genre, number>): Genre {
  return chances.keys().find((genre) => genre !== 'report') ?? 'report';
}

export function chooseGenre(readings: Reading[], standing: Standing): GenreChoice {
  const chances = genreChances(readings, standing.independentOutlets);
  const leaning = normalised(
    [...chances].map(([genre, chance]) => [
      genre,
      chance * Math.exp(isHeldBack(genre) ? standing.outletLean : 0),
    ]),
  );
  const genre = decide(leaning, readings, standing);
  const isOnlyDoubted = genre === 'opinion' && isHeldBack(likeliestOther(leaning));
  const side = GENRES.indexOf(isOnlyDoubted ? likeliestOther(leaning) : genre);

  const grounds = tellingWords(genre === 'report' ? [] : readings, (cue) => {
    // A style shows in many small words, of which no one is a reason. Nor is the subject one.
    if (cue.includes('word ') || cue.endsWith(' security')) return 0;

    const { [side]: own = 0, [GENRES.indexOf('report')]: report = 0 } = WEIGHTS.genre[cue] ?? [];
    return Math.min(2 * own, own - report);
  });
  if (genre !== decide(chances, readings, standing)) {
    const did = standing.outletLean > 0 ? 'held back' : 'let through';
    grounds.push(`you ${did} others of this outlet`);
  }
  const shown = grounds.length > 0 ? ` (${grounds.join(', ')})` : '';
  return { genre, genreReason: (isOnlyDoubted ? DOUBTED : GENRE_REASONS[genre]) + shown };
}

function decide(chances: Map<Genre, number>, readings: Reading[], standing: Standing): Genre {
  const doubts = doubtsOf(chances);
  const likeliest = likeliestOther(chances);

  if (doubts.notAReport <= WEIGHTS.doubt.notAReport) return 'report';
  if (likeliest === 'roundup') return likeliest;
  // Vendors write their alarms as guides, and end them with a sales pitch.
  if (standing.isNews) return 'report';
  if (!isHeldBack(likeliest)) return likeliest;

  // Hiding a real report is the worse mistake. What is only doubted stays public, low on the desk.
  if (standing.independentOutlets > 1) return 'report';
  const isReadable = likeliest === 'promo' || readings.some(({ legible }) => legible);
  return doubts.heldBack > WEIGHTS.doubt.heldBack && isReadable ? likeliest : 'opinion';
}
