import { stem } from '../../lib/stem.ts';
import { dottedName, isNumber, parentDomains, type Token, wordsOf } from './tokens.ts';

/** What may stand at one position of a document. */
export interface Slot {
  terms: string[];
  /** Any term that starts so will do as well. */
  prefix?: string;
  /** Not as part of a longer identifier. */
  alone?: boolean;
}

/** One way to write something: slots at consecutive positions. */
export type Spelling = Slot[];

export const STOP_WORDS = new Set(
  'a an and are as at be by for from in is of on or that the to was were with'.split(' '),
);

const SAME_NUMBER = new Map([
  ['zero', '0'],
  ['0', 'zero'],
  ['one', '1'],
  ['1', 'one'],
]);

/** The endings that `stem` takes off, and what is left of them when typing stops halfway. */
const MISSING_ENDINGS = ['s', 'es', 'd', 'ed', 'g', 'ng', 'ing'];

export function inARow(words: string[]): Spelling {
  return words.map((word, index) => {
    const number = index === 0 && /^\D/.test(words[1] ?? '') && SAME_NUMBER.get(word);
    return { terms: number ? [word, number] : [stem(word)] };
  });
}

/** The ways to write the very thing that the token names. */
export function exactSpellings(token: Token): Spelling[] {
  const { words } = token;
  const name = dottedName(token);
  if (name) {
    const spaced = name.endsWith('.js') ? [inARow(words)] : [];
    return [[{ terms: [name] }], ...spaced, ...closedUp(words)];
  }
  return [inARow(words), ...closedUp(words), ...openedUp(words)];
}

/** `wi fi` as `wifi`, `0 day` as `zeroday`. */
export function closedUp(words: string[]): Spelling[] {
  // Closed up, two numbers would be a third.
  if (words.some((word, index) => isNumber(word) && isNumber(words[index + 1]))) return [];

  const [first = '', ...rest] = words;
  return [first, SAME_NUMBER.get(first)]
    .filter((start) => start !== undefined)
    .map((start) => wordsOf(start + rest.join('')))
    .filter((closed) => closed.length < words.length)
    .map(inARow);
}

/** `nodejs` as `node js`, `ipv6` as `ip v6`, `uk` as `u k`. Senseless cuts are in no document. */
function openedUp([word = '', ...rest]: string[]): Spelling[] {
  if (!/^[a-z]{2,20}$/.test(word)) return [];
  if (word.length <= 3) {
    if (rest.length === 0) return [inARow([...word])];
    return /..v/.test(word) ? [inARow([word.slice(0, 2), 'v', ...rest])] : [];
  }

  // A last letter on its own is a likelier cut before a number than at the end of a word.
  const cuts = word.length - (isNumber(rest[0]) ? 1 : 2);
  // `onprem` is `on-prem`, but `insecure` is not `in secure`.
  return Array.from({ length: cuts }, (_, index) => word.slice(0, index + 1))
    .filter((start) => start === 'on' || !STOP_WORDS.has(start))
    .map((start) => inARow([start, word.slice(start.length), ...rest]));
}

/** Shorter forms: `T1059` for `T1059.001`, `evil.com` for `cdn.evil.com`, an id without `CVE`. */
export function shorterSpellings(token: Token): Spelling[] {
  const name = dottedName(token);
  if (name) return parentDomains(name).map((parent) => [{ terms: [parent], alone: true }]);

  if (/^cve \d{4} \d{4,}$/.test(token.words.join(' '))) {
    return [[{ terms: [token.words.slice(1).join('-')] }]];
  }

  // One digit is a version (`Struts2`, `SMBv1`). More are part of the name (`APT29`, `base64`).
  const product = /^(?:([a-z]{3,})v|([a-z]{4,}))\d(?:\.\d+)?$/.exec(token.text);
  if (product) return [standingAlone(inARow([product[1] ?? product[2] ?? '']))];

  const parent = token.words.slice(0, -1);
  const hasParent = /^[a-z]+\d+(?:[a-z]+|\.)\d+$/.test(token.text);
  return hasParent ? [standingAlone(inARow(parent))] : [];
}

export function standingAlone(spelling: Spelling): Spelling {
  return spelling.map((slot, index) => ({ ...slot, alone: index === spelling.length - 1 }));
}

/** What the token may become if the reader is still typing it. A whole identifier is finished. */
export function unfinishedSpellings(token: Token): Spelling[] {
  const { text, words } = token;
  const last = words.at(-1) ?? '';
  const before = inARow(words).slice(0, -1);

  if (/^(?=.*\d)(?=.*[a-f])[\da-f]{8,}$/.test(text)) {
    const isWholeHash = [32, 40, 64, 128].includes(text.length);
    return isWholeHash ? [] : [[{ terms: [], prefix: text }]];
  }
  if (/^cve (?:\d{4} )?\d{1,3}$/.test(words.join(' '))) {
    return [[...before, { terms: [], prefix: last }]];
  }
  if (dottedName(token) || /\d/.test(last)) return [];
  if (last.length < 2) return before.length > 0 ? [[...before, { terms: [], prefix: last }]] : [];

  const stems = MISSING_ENDINGS.map((ending) => stem(last + ending));
  const terms = [...new Set(stems)].filter((term) => !term.startsWith(last));
  return [[...before, { terms, prefix: last }]];
}
