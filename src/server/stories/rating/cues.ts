import { stem } from '../../../lib/stem.ts';
import { isDenied } from './affirmation.ts';
import { CUE_WORDS } from './cue-words.ts';

/** What was noticed in a text, by name, each with the words that showed it. */
export type Cues = Map<string, string>;

export type Group = keyof typeof CUE_WORDS;

/** The end of a sentence, a figure, a word, or a sign that phrases use. */
const TOKEN = /[.!:|…](?= )|\d+(?:[.,]\d+)+|[\p{L}\p{N}]+|[$€£?]/gu;

const CURRENCIES = '$€£';

/** Malware is often named for what it is. */
const MALWARE_NAME = /(?<=.)(RAT|[Ss]tealer|[Ll]oader|[Ww]iper)s?$/;

/** Cutting there joins `exploit` and `exploitation`, and keeps `investor` from `investigate`. */
const STEM_LENGTH = 7;

/** These count only where the text does not deny them. */
const CLAIMS = new Set<Group>(['zeroDay', 'critical', 'control', 'tampering', 'millions']);

interface Phrase {
  groups: Group[];
  next: Map<string, Phrase>;
}

/** Stemming each word anew would be most of the work. */
const KEYS = new Map<string, string[]>();
const MAX_REMEMBERED = 20_000;

const PHRASES = phraseTree();

/** A cue that no list names: the labelled weeks alone give it a weight. */
export function isSingleWord(cue: string): boolean {
  return ['word ', 'headword ', 'folder '].some((kind) => cue.startsWith(kind));
}

/**
 * `title X` and `text X` for each group X that is used there, and `more X` for a second of its
 * phrases. Beside them, `word W` for the stem of each word, and `headword W` if it is in the title.
 */
export function cuesIn(title: string, opening: string): Cues {
  const cues: Cues = new Map();
  notePhrases(cues, 'text', opening);
  notePhrases(cues, 'title', title);
  return cues;
}

function notePhrases(cues: Cues, place: string, text: string): void {
  const tokens = [{ keys: ['^'], start: 0, end: 0 }];
  for (const { 0: written, index } of text.matchAll(TOKEN)) {
    const [keys, end] = [KEYS.get(written) ?? remember(written), index + written.length];
    tokens.push({ keys, start: keys[0] === '^' ? end : index, end });
    if (keys[1] !== '_') continue;

    cues.set(`word ${keys[0]}`, written);
    if (place === 'title') cues.set(`headword ${keys[0]}`, written);
  }

  function note(group: Group, start: number, end: number): void {
    if (CLAIMS.has(group) && isDenied(text, start, end)) return;
    // A sum of money counts no people.
    if (start > 0 && CURRENCIES.includes(text.charAt(start - 1))) return;

    const written = text.slice(start, end).trim();
    const seen = cues.get(`${place} ${group}`);
    // Of two phrases that start alike, the longer shows more.
    if (seen === undefined || written.startsWith(seen)) cues.set(`${place} ${group}`, written);
    else if (place === 'text' && !seen.startsWith(written)) cues.set(`more ${group}`, written);
  }

  function follow(phrase: Phrase, position: number, start: number): void {
    const token = tokens[position];
    if (!token) return;

    for (const key of token.keys) {
      const longer = phrase.next.get(key);
      if (!longer) continue;

      for (const group of longer.groups) note(group, start, token.end);
      if (longer.next.size > 0) follow(longer, position + 1, start);
    }
  }

  for (const [position, { start }] of tokens.entries()) follow(PHRASES, position, start);
}

function remember(written: string): string[] {
  const keys = keysOf(written);
  if (KEYS.size >= MAX_REMEMBERED) KEYS.clear();
  KEYS.set(written, keys);
  return keys;
}

/** What a token can stand for in a phrase. A word's stem comes first, and then `_`. */
function keysOf(written: string): string[] {
  if ('.!:|…'.includes(written)) return ['^'];
  if (written === '?') return ['^', '?'];
  if (CURRENCIES.includes(written)) return ['$'];

  const number = Number.parseFloat(written.replaceAll(',', ''));
  if (Number.isNaN(number)) {
    return [keyOf(MALWARE_NAME.exec(written)?.[1] ?? written), '_', `=${written.toLowerCase()}`];
  }

  // Years and the numbers in CVE ids have no comma.
  return ['#', '_', keyOf(written), ...(written.includes(',') && number >= 1000 ? ['##'] : [])];
}

function keyOf(written: string): string {
  return written.startsWith('=') ? written : stem(written.toLowerCase()).slice(0, STEM_LENGTH);
}

function phraseTree(): Phrase {
  const root: Phrase = { groups: [], next: new Map() };

  for (const [group, list] of Object.entries(CUE_WORDS)) {
    for (const phrase of list.split(',')) {
      let node = root;
      for (const key of phrase.trim().split(' ').map(keyOf)) {
        const next = node.next.get(key) ?? { groups: [], next: new Map() };
        node.next.set(key, next);
        node = next;
      }
      node.groups.push(group as Group);
    }
  }
  return root;
}
