// Finds the places where a text spells a known name. Whether it means the subject is decided next.
import { MAX_NAME_WORDS, wordsOfName } from '../../contract/subjects.ts';
import { nameKey } from '../../lib/subjects.ts';
import type { Directory, Naming } from './directory.ts';

export interface Sighting {
  written: string;
  start: number;
  namings: Naming[];
  /** The words around it, within its line. */
  before: string;
  after: string;
  /** Its capital says nothing: it starts a sentence, or stands in a headline of capitals. */
  hasIdleCapital: boolean;
}

interface Word {
  key: string;
  start: number;
  end: number;
}

const WORD = /[\p{L}\p{N}\p{M}]+(?:\+\+)?/gu;
const WITHIN_A_NAME = /^(?:[\p{Pd}\s._&/@(:'’]|[$!] | & |::)$/u;
const CONTEXT = 60;

const INNER_MARK = /\p{Ll}\p{Lu}|\d/u;
const STARTS_SENTENCE = /(?:^|[.!?:…] |[–—|] )["“'‘([]*$/;

/** Where names overlap, the longest. */
export function findSightings(directory: Directory, text: string): Sighting[] {
  return [...text.matchAll(/.+/g)].flatMap(({ 0: line, index }) =>
    inLine(directory, line).map((sighting) => ({ ...sighting, start: index + sighting.start })),
  );
}

function inLine(directory: Directory, line: string): Sighting[] {
  const words = [...line.matchAll(WORD)].map(({ 0: word, index }) => ({
    key: nameKey(word),
    start: index,
    end: index + word.length,
  }));

  const sightings: Sighting[] = [];
  let done = 0;
  for (const [index, { start }] of words.entries()) {
    const found = start >= done && longestAt(directory, line, words, index);
    if (!found) continue;

    done = found.end;
    const before = line.slice(Math.max(0, start - CONTEXT), start);
    const after = line.slice(done, done + CONTEXT);
    if (isInAddress(before, after)) continue;

    const hasIdleCapital = STARTS_SENTENCE.test(before) || isAmongCapitals(before, after);
    const written = line.slice(start, done);
    sightings.push({ written, start, namings: found.namings, before, after, hasIdleCapital });
  }
  return sightings;
}

function longestAt(
  directory: Directory,
  line: string,
  words: Word[],
  first: number,
): { end: number; namings: Naming[] } | undefined {
  const run = words.slice(first, first + MAX_NAME_WORDS);
  const start = run[0]?.start ?? 0;
  // Only a name of one word is ever written in small letters.
  const mayGoOn = /[^\p{Ll}]/u.test(line.slice(start, run[0]?.end));

  let longest: { end: number; namings: Naming[] } | undefined;
  let key = '';
  let end = start;
  for (const word of run) {
    if (key && !(mayGoOn && WITHIN_A_NAME.test(line.slice(end, word.start)))) break;
    key += word.key;
    end = word.end;

    const written = line.slice(start, end);
    const namings = directory.named(key).filter((naming) => isSpelledAs(naming, written));
    if (namings.length === 0 && written.endsWith('s')) {
      const singular = directory.named(key.slice(0, -1)).filter(hasPlural);
      namings.push(...singular.filter((naming) => isSpelledAs(naming, written.slice(0, -1))));
    }
    if (namings.length > 0) longest = { end, namings };
  }
  return longest;
}

function hasPlural({ subject, name }: Naming): boolean {
  return subject.kind === 'product' && !name.ordinary;
}

/** The letters are the same. This looks at capitals and at the spaces between them. */
function isSpelledAs({ name }: Naming, written: string): boolean {
  const { text, ordinary } = name;
  if (written === text) return !ordinary || !/^\p{Ll}+$/u.test(text);
  if (/^[A-Z]{2,4}$/.test(text) && (ordinary || text.length < 4)) return false;

  const [expected, words] = [wordsOfName(text), wordsOfName(written)];
  const isSmall = (word: string): boolean => /^\p{Ll}+$/u.test(word);
  const isMarked = INNER_MARK.test(text) && !ordinary;

  if (words.length === expected.length) {
    // `lockbit` can mean nothing else, but `Microsoft teams` and `snake` do.
    if (isMarked && words.length === 1) return true;
    return words.every(
      (word, index) => !isSmall(word) || (index > 0 && isSmall(expected[index] ?? '')),
    );
  }
  return !ordinary && !words.some(isSmall) && (isMarked || words.length < expected.length);
}

function isInAddress(before: string, after: string): boolean {
  return /(?:\w[.@]|\.\w+\/\S*|\/\/\S*)$/.test(before) || /^\[?\.\]?[a-z]{2,}\b/.test(after);
}

function isAmongCapitals(before: string, after: string): boolean {
  const near = [...before.split(' ').slice(-4), ...after.split(' ').slice(0, 5)];
  const longWords = near.filter((word) => /^["“'‘]?\p{L}{4}/u.test(word));
  const capitals = longWords.filter((word) => /^\W?\p{Lu}/u.test(word));
  return capitals.length >= 2 && capitals.length > 0.7 * longWords.length;
}
