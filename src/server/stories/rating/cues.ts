import { stem } from '../../../lib/stem.ts';
import { FUNCTION_WORDS } from '../grouping/common-words.ts';
import { isDenied } from './affirmation.ts';
import { CUE_WORDS } from './cue-words.ts';

/** What was noticed in a text, by name, each with the words that showed it. */
export type Cues = Map<string, string>;

type Group = keyof typeof CUE_WORDS;

/** The end of a sentence, a figure, a word, or a currency's sign. */
const TOKEN = /[.!?:|…](?= )|\d+(?:[.,]\d+)+|[\p{L}\p{N}]+|[$€£]/gu;

/** Malware is often named for what it is. */
const MALWARE_NAME = /(?<=.)(RAT|[Ss]tealer|[Ll]oader|[Ww]iper)s?$/;

const HEADLINE_SHAPES = {
  question: /[^.:?]*\?/,
  gerund: /^(?!phishing|hacking|malvertising)[a-z]{3,}ing \S+/i,
  /** One notice for the fixes of several vendors. */
  vendorList:
    /^([A-Z][\w-]*( [A-Z][\w-]*)?, ){2,}[\w ,-]{1,40} ([Pp]atch|[Ff]ix)\b|([Pp]atched|[Ff]ixed) by [\w -]+, [\w -]+(,| and) \w+/,
};

/** These count only where the text does not deny them. */
const CLAIMS = new Set<Group>(['zeroDay', 'calledCritical', 'remoteCode', 'tampering', 'millions']);

const HARMS = 'flaw flawKind malware ransomware phishing campaign breach justice'.split(' ');
const EVENTS = 'bug fix deeds victim outage leak law police warning finding privacy'.split(' ');
const OF_SECURITY = 'technique attackers malicious privacy security bug leak law'.split(' ');

/** Each says that a title, or the whole text, has none of these groups. */
const SILENCES = {
  offTheBeat: { places: ['title', 'text'], groups: [...HARMS, ...OF_SECURITY] },
  noHarm: { places: ['title', 'text'], groups: HARMS },
  noHarmInTitle: { places: ['title'], groups: HARMS },
  noEventInTitle: { places: ['title'], groups: [...HARMS, ...EVENTS] },
};

interface Phrase {
  groups: Group[];
  next: Map<string, Phrase>;
}

/** What a word is to the cues, however often it is written so. */
interface Spelling {
  /** What it can stand for in a phrase. */
  keys: string[];
  /** Its own cues, unless it is too common or a number. */
  cues?: { word: string; headword: string };
}

interface Token {
  spelling: Spelling;
  start: number;
  end: number;
}

const SENTENCE_START: Spelling = { keys: ['^'] };

/** Stemming each word anew would be most of the work. */
const SPELLINGS = new Map<string, Spelling>();
const MAX_SPELLINGS = 20_000;

const PHRASES = phraseTree();
const IDLE_WORDS = new Set(FUNCTION_WORDS);

export function isSingleWord(cue: string): boolean {
  return cue.startsWith('word ') || cue.startsWith('headword ');
}

/**
 * `title X` and `text X` for each group X that is used there, and `more X` for a second of its
 * phrases. Beside them, `word W` for the stem of each word, and `headword W` if it is in the title.
 */
export function cuesIn(title: string, opening: string): Cues {
  const cues: Cues = new Map();
  notePhrases(cues, 'title', title);
  notePhrases(cues, 'text', opening);

  for (const [name, shape] of Object.entries(HEADLINE_SHAPES)) {
    const match = shape.exec(title);
    if (match) cues.set(`title ${name}`, match[0].trim());
  }
  return cues;
}

export function noteSilences(cues: Cues): void {
  for (const [name, { places, groups }] of Object.entries(SILENCES)) {
    const isBroken = places.some((place) => groups.some((group) => cues.has(`${place} ${group}`)));
    if (!isBroken) cues.set(name, '');
  }
}

function notePhrases(cues: Cues, place: string, text: string): void {
  const tokens = tokensOf(text);

  function note(group: Group, start: number, end: number): void {
    if (CLAIMS.has(group) && isDenied(text, start, end)) return;

    const written = text.slice(start, end).trim();
    const seen = cues.get(`${place} ${group}`);
    // Of two phrases that start alike, the longer shows more.
    if (seen === undefined || written.startsWith(seen)) cues.set(`${place} ${group}`, written);
    else if (place === 'text' && !seen.startsWith(written)) cues.set(`more ${group}`, written);
  }

  function follow(phrase: Phrase, position: number, start: number): void {
    const token = tokens[position];
    if (!token) return;

    for (const key of token.spelling.keys) {
      const longer = phrase.next.get(key);
      if (!longer) continue;

      for (const group of longer.groups) note(group, start, token.end);
      if (longer.next.size > 0) follow(longer, position + 1, start);
    }
  }

  tokens.forEach(({ spelling, start, end }, position) => {
    follow(PHRASES, position, start);
    if (!spelling.cues) return;

    const written = text.slice(start, end);
    cues.set(spelling.cues.word, written);
    if (place === 'title') cues.set(spelling.cues.headword, written);
  });
}

function tokensOf(text: string): Token[] {
  const tokens = [{ spelling: SENTENCE_START, start: 0, end: 0 }];

  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const spelling = SPELLINGS.get(match[0]) ?? spell(match[0]);
    const end = TOKEN.lastIndex;
    tokens.push({ spelling, start: spelling === SENTENCE_START ? end : match.index, end });
  }
  return tokens;
}

function spell(written: string): Spelling {
  if ('.!?:|…'.includes(written)) return SENTENCE_START;

  const keys = keysOf(written);
  const isIdle = written.length < 2 || keys.includes('#') || IDLE_WORDS.has(written.toLowerCase());
  const cues = { word: `word ${keys[0]}`, headword: `headword ${keys[0]}` };
  const spelling = isIdle ? { keys } : { keys, cues };

  if (SPELLINGS.size >= MAX_SPELLINGS) SPELLINGS.clear();
  SPELLINGS.set(written, spelling);
  return spelling;
}

function keysOf(written: string): string[] {
  if ('$€£'.includes(written)) return ['$'];

  const number = Number.parseFloat(written.replaceAll(',', ''));
  if (Number.isNaN(number)) {
    return [keyOf(MALWARE_NAME.exec(written)?.[1] ?? written), `=${written.toLowerCase()}`, '_'];
  }

  const isYear = written.length === 4;
  return [keyOf(written), '_', '#', ...(number >= 1000 && !isYear ? ['##'] : [])];
}

function keyOf(written: string): string {
  return written.startsWith('=') ? written : stem(written.toLowerCase());
}

function phraseTree(): Phrase {
  const root: Phrase = { groups: [], next: new Map() };

  for (const [group, list] of Object.entries(CUE_WORDS)) {
    for (const phrase of list.split(',')) {
      let node = root;
      for (const key of phrase.trim().split(/\s+/).map(keyOf)) {
        const next = node.next.get(key) ?? { groups: [], next: new Map() };
        node.next.set(key, next);
        node = next;
      }
      node.groups.push(group as Group);
    }
  }
  return root;
}
