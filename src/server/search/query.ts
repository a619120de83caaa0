import { nameKey } from '../../lib/subjects.ts';
import {
  closedUp,
  exactSpellings,
  inARow,
  type Spelling,
  STOP_WORDS,
  shorterSpellings,
  unfinishedSpellings,
} from './spellings.ts';
import { dottedName, isNumber, isUnspaced, type Token, tokenize, withoutPluses } from './tokens.ts';

/** One thing that the reader asks for. Any of its spellings satisfies it. */
export interface Clause {
  exact: Spelling[];
  /** Completions and shorter forms. They match too, and rank lower. */
  loose: Spelling[];
  /** The `nameKey` of each run of words that it is part of, any of which may be a subject's name. */
  names: string[];
  /** An optional clause, such as the path of an address, only improves the rank. */
  required: boolean;
}

export interface Query {
  clauses: Clause[];
  /** All its words side by side: as they were typed, and as one (`open ai` as `OpenAI`). */
  phrases: Spelling[];
  /** The words in which a typo may be mended: none of an identifier. */
  ordinaryWords: string[];
}

const MAX_CLAUSES = 16;
const LONGEST_NAME = 4;

/** Names that the next number belongs to, so that `APT 29` never finds `APT28 hit 29 firms`. */
const TAKES_A_NUMBER =
  /^(?:cve(?: \d{4})?|apt|unc|fin|ta|tag|uac|uat|storm|dev|cwe|capec|kb|rfc|sha|t)$/;
const COUNTED_ATTACK = /^(?:zero|0|one|1|n) (?:day|click)s?$/;

const SCHEME = /\b(?:h[tx]{2}ps?|f[tx]ps?)(?::\/\/|\[:\]\/\/|\[:\/\/\]|\[:\/\]\/)/gi;

/** Undefined where the text holds nothing to look for. With `exactSigns`, Notepad++ is not Notepad. */
export function parseQuery(
  typed: string,
  { wholeWords = false, exactSigns = false } = {},
): Query | undefined {
  const text = typed.replace(SCHEME, ' ');
  const all = joinNames(tokenize(text));
  const tokens = all.filter((token) => !STOP_WORDS.has(token.text)).slice(0, MAX_CLAUSES);

  const clauses = tokens.map((token, index): Clause => {
    const isBeingTyped = !wholeWords && token === all.at(-1);
    const isJustBegun = isBeingTyped && index > 0 && /^[a-z]$/.test(token.text);
    const bare = !exactSigns && withoutPluses(token.text);
    return {
      exact: [...exactSpellings(token), ...withNeighbours(token, all)],
      loose: [
        ...shorterSpellings(token),
        ...(bare ? [inARow([bare])] : []),
        ...(isBeingTyped ? unfinishedSpellings(token) : []),
      ],
      names: namesAround(token, all),
      required:
        !isJustBegun && !isInPath(token, tokens, text) && !labelsHash(token, tokens[index + 1]),
    };
  });
  if (clauses.length === 0) return undefined;

  const allWords = all.flatMap(({ words }) => words);
  return {
    clauses,
    phrases: [inARow(allWords), ...closedUp(allWords)],
    ordinaryWords: tokens
      .filter((token) => /^[a-z-]+$/.test(token.text) && !/^[a-f]{8,}$/.test(token.text))
      .flatMap(({ words }) => words),
  };
}

/** Makes one token of a name that was typed with spaces. */
function joinNames(tokens: Token[]): Token[] {
  const joined: Token[] = [];

  for (const token of tokens) {
    const previous = joined.at(-1);
    if (previous && belongTogether(previous, token)) {
      joined[joined.length - 1] = {
        ...previous,
        end: token.end,
        text: `${previous.text}-${token.text}`,
        words: [...previous.words, ...token.words],
      };
    } else {
      joined.push(token);
    }
  }
  return joined;
}

function belongTogether(first: Token, second: Token): boolean {
  if (isUnspaced(first) && isUnspaced(second)) return first.end === second.start;
  if (COUNTED_ATTACK.test(`${first.text} ${second.text}`)) return true;

  // `APT 2024` asks about a year, `CVE 2024` starts an id.
  const isYear = /^20[0-3]\d$/.test(second.text) && first.words[0] !== 'cve';
  return TAKES_A_NUMBER.test(first.words.join(' ')) && isNumber(second.words[0]) && !isYear;
}

/** `lock bit` also finds `LockBit`, which then stands for both words. */
function withNeighbours(token: Token, tokens: Token[]): Spelling[] {
  const index = tokens.indexOf(token);
  return [tokens.slice(Math.max(0, index - 1), index + 1), tokens.slice(index, index + 2)]
    .filter((pair) => pair.length === 2 && pair.every(({ text }) => /^[a-z]+\d*$/.test(text)))
    .flatMap((pair) => closedUp(pair.flatMap(({ words }) => words)));
}

function namesAround(token: Token, tokens: Token[]): string[] {
  const index = tokens.indexOf(token);
  const names: string[] = [];

  for (let first = Math.max(0, index - LONGEST_NAME + 1); first <= index; first++) {
    for (let last = index; last < Math.min(tokens.length, first + LONGEST_NAME); last++) {
      names.push(
        nameKey(
          tokens
            .slice(first, last + 1)
            .map(({ text }) => text)
            .join(''),
        ),
      );
    }
  }
  return names.filter((name) => name && !name.startsWith('cve'));
}

/** The `sha256` of `sha256:9f2c…`, which a text need not repeat. */
function labelsHash(token: Token, next: Token | undefined): boolean {
  return /^(?:md5|sha-?\d+)$/.test(token.text) && /^[\da-f]{32,}$/.test(next?.text ?? '');
}

/** Whether the token is in the port, path or query string of an address. */
function isInPath(token: Token, tokens: Token[], text: string): boolean {
  return tokens.some(
    (host) =>
      host.end < token.start &&
      (dottedName(host) || /^\d+(?:\.\d+){3}$/.test(host.text)) &&
      /^(?:[/:?#]|\[[/:]\])\S*$/.test(text.slice(host.end, token.start)),
  );
}
