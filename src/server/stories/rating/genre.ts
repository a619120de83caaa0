import type { Genre } from '../../../lib/rating.ts';
import { truncate } from '../../../lib/text.ts';
import { SILENCES } from './cues.ts';
import { reportsExploitation } from './exploitation.ts';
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

/** Where the cues say nothing, a text is taken for a report. */
const UNTESTED = -1;

/** Advertisements and off-topic reports are held back from the public, which needs more than a lean. */
const DOUBT_TO_HOLD_BACK = 0.8;

/** Too weak to make a text a report, but enough to keep it public. */
const NEAR_THE_BEAT =
  /\b(mitigat|hacking|holes\b|antivirus|EDR\b|firewall|VPN|TLS\b|forensic|steal|theft|exfiltrat|password|passkey|authenticat|certificate|post-quantum|[GT]bps)/i;

/** The log-odds that it is anything but a report. */
export function doubtAbout(reading: Reading): number {
  const { title, opening, giveaway, language, legible, cues } = reading;
  if (giveaway) return CERTAIN;
  if (language === 'other') return UNTESTED;

  // A bare headline counts for what it says, and not for what it lacks.
  const counted = legible ? cues : new Map([...cues].filter(([cue]) => !SILENCES.includes(cue)));
  const doubt = weigh(WEIGHTS.notAReport, counted);
  return doubt > 0 && isAnAlarm(`${title}\n${opening}`) ? UNTESTED : doubt;
}

/** Vendors write these as guides: "What you need to know about…". */
function isAnAlarm(text: string): boolean {
  return /\bCVE-\d/i.test(text) && reportsExploitation(text);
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
  if (likeliest === 'offtopic' && readings.every(isOffTheBeat)) {
    return because('offtopic', []);
  }

  const isSure = likeliest === 'business' || (likeliest === 'promo' && doubt >= DOUBT_TO_HOLD_BACK);
  const genre = isSure ? likeliest : 'opinion';
  return because(
    genre,
    tellingWords(texts, (cue) => WEIGHTS.notAReport[cue] ?? 0),
  );
}

function isOffTheBeat({ title, opening, legible, cues }: Reading): boolean {
  return legible && cues.has('offTheBeat') && !NEAR_THE_BEAT.test(`${title} ${opening}`);
}

function because(genre: Genre, words: string[]): GenreChoice {
  const shown = words.length > 0 ? ` (${words.join(', ')})` : '';
  return { genre, genreReason: GENRE_REASONS[genre] + shown };
}
