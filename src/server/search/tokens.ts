// The one rule by which documents and queries are read. Text is cut into words at punctuation and
// wherever letters meet digits, so `APT29`, `APT-29` and `APT 29` are the same two words in a row.
// After a change here or in stem.ts, stored issues and news must be indexed again.

import { stem } from '../../lib/stem.ts';
import { foldAccents } from '../../lib/text.ts';

/** Words that are written as one, such as `zero-day`, `Log4j2` or `cdn.evil[.]com`. */
export interface Token {
  /** Where it stands in the original text. */
  start: number;
  end: number;
  /** Lower case, without accents or defanging. */
  text: string;
  words: string[];
  /** Of its first word. Words parted only by spaces, joiners or a slash have consecutive positions. */
  position: number;
}

/** What the index stores. */
export interface Term {
  text: string;
  position: number;
  /** It is only part of a longer identifier: `T1059` in `T1059.001`, `evil.com` in `a.evil.com`. */
  partial: boolean;
}

/** Enough for a SHA-512. Longer words are cut alike in documents and queries. */
const MAX_TERM_LENGTH = 128;
const MAX_WORDS = 100;

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー]`;
const LETTERS = String.raw`[[\p{L}\p{N}\p{M}\p{Cf}]--${UNSPACED}]{1,200}`;
const DEFANGED_DOT = String.raw` ?[\[\(\{] ?(?:\.|[dD][oO][tT]) ?[\]\)\}] ?|\\\.`;
const JOINER = String.raw`[\p{Pd}−]{1,2}|[._&'’．]|${DEFANGED_DOT}`;
const IPV6 = String.raw`(?:[\da-fA-F]{1,4}(?:::?|\[::?\]|\[:\]\[:\])){2,7}[\da-fA-F]{1,4}(?!\w)`;

const TOKEN = new RegExp(
  String.raw`${IPV6}|[cCfF](?:\+\+|#)|${LETTERS}(?:(?:${JOINER})${LETTERS}){0,15}(?:\+\+(?![+\w]))?|${UNSPACED}\p{M}?`,
  'gv',
);
const DEFANGED_DOTS = new RegExp(DEFANGED_DOT, 'gv');
const UNSPACED_START = new RegExp(`^${UNSPACED}`, 'v');
const BARE_CVE_ID = /^\d{4}-\d{4,7}(?!\d)/;
/** `AT&T` and `in-memory`. A query can't be cut there: `insecure` is not `in secure`. */
const CLOSED_BY_READERS =
  /^(?:[a-z]{1,3}&|(?:an?|a[st]|by|for|from|in|o[fr]|to|with)-)[a-z]{1,30}$/;
const DOTTED_NAME = /(?<![\p{L}\p{N}_.-])(?:[\p{L}\p{N}_-]+\.)+\p{L}[\p{L}\p{N}]+/gu;

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let position = 0;
  let end = 0;

  for (const { 0: written, index: start } of text.matchAll(TOKEN)) {
    const isPlain = /^[a-zA-Z]{1,40}$/.test(written);
    const folded = isPlain ? written.toLowerCase() : fold(written);
    const words = isPlain ? [folded] : wordsOf(folded);
    if (words.length === 0) continue;

    if (!/^(?:\s*|\/)$/.test(text.slice(end, start))) position++;
    end = start + written.length;
    tokens.push({ start, end, text: folded, words, position });
    position += words.length;
  }
  return tokens;
}

function fold(written: string): string {
  return foldAccents(written.replace(DEFANGED_DOTS, '.'))
    .replace(/[—―]/g, ':')
    .replace(/[\p{Pd}−]|\u00ad(?=\d)/gu, '-')
    .replace(/\p{Cf}/gu, '')
    .replace(/['’]s\b|(?<=\d)s$/g, '')
    .replace(/(?<=\p{L}{2})['’]/gu, '')
    .replace(/^www\.(?=.+\.)/, '');
}

export function wordsOf(folded: string): string[] {
  const runs = folded.match(/[\p{L}\p{N}\p{M}+#]+/gu) ?? [];
  const words = runs.flatMap((run) => {
    const parts = run.match(/\d+|\D+/g) ?? [];
    // A hash or a key means nothing in parts.
    return parts.length > 6 || /^[\da-f]{16,}$/.test(run) ? [run] : parts;
  });
  return words.slice(0, MAX_WORDS).map(shorten);
}

export function termsOf({ text, words, position }: Token): Term[] {
  const terms = words.map((word, index) => ({
    text: stem(word),
    position: position + index,
    partial: isNumber(words[index + 1]),
  }));
  // As words in a row, the id of another register (`EUVD-2024-3400`) would pass for a CVE's.
  const bareId = BARE_CVE_ID.exec(text)?.[0];
  if (bareId) terms.push({ text: bareId, position, partial: false });
  if (CLOSED_BY_READERS.test(text))
    terms.push({ text: stem(words.join('')), position, partial: false });
  const bare = withoutPluses(text);
  if (bare) terms.push({ text: stem(bare), position, partial: true });
  if (!text.includes('.')) return terms;

  // As words in a row, `evil.com` would also be found in `not-evil.com` and `evil.com.au`.
  for (const [name] of text.matchAll(DOTTED_NAME)) {
    terms.push({ text: shorten(name), position, partial: false });
    for (const parent of parentDomains(name)) terms.push({ text: parent, position, partial: true });
  }
  return terms;
}

/** `notepad` for `notepad++`. `C++` has nothing to do with a `c`. */
export function withoutPluses(text: string): string | undefined {
  return /^([a-z]{2,40})\+\+$/.exec(text)?.[1];
}

/** The term of a token that is one domain or file name and nothing else. */
export function dottedName({ text }: Token): string | undefined {
  return text.match(DOTTED_NAME)?.[0] === text ? shorten(text) : undefined;
}

/** `a.b.evil.com` gives `b.evil.com` and `evil.com`. */
export function parentDomains(name: string): string[] {
  const labels = name.split('.');
  return labels.slice(2).map((_, index) => shorten(labels.slice(index + 1).join('.')));
}

/** Scripts without spaces give a token for each character. */
export function isUnspaced({ text }: Token): boolean {
  return UNSPACED_START.test(text);
}

export function isNumber(word: string | undefined): boolean {
  return word !== undefined && /^\d+$/.test(word);
}

function shorten(word: string): string {
  return word.length > MAX_TERM_LENGTH ? word.slice(0, MAX_TERM_LENGTH).toWellFormed() : word;
}
