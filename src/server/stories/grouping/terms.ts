import { stem } from '../../../lib/stem.ts';
import { foldAccents } from '../../../lib/text.ts';
import { FOREIGN_WORDS } from '../rating/language.ts';
import { COMMON_NAMES, COUNTRIES, FUNCTION_WORDS, TRADE_WORDS } from './common-words.ts';

export interface Word {
  /** In lower case, without accents or ending. */
  term: string;
  written: string;
  /** Whether only a space or a hyphen parts it from the word before. */
  follows: boolean;
  spelling: 'lower' | 'name' | 'unknown';
}

const IGNORED = new Set([...FUNCTION_WORDS, ...FOREIGN_WORDS]);

/** A CVE id, "zero-day", a figure or version, one Chinese character, or a word. `XG1000` is `XG 1000`. */
const WORD =
  /cve-\d+-\d+|(?:zero[\-‑ ]|0[\-‑]?)days?\b|[a-z]{2,8}(?=\d{3})|\d+(?:[.,]\d+)+|\p{sc=Han}|[[\p{L}\p{M}\p{N}]--\p{sc=Han}]+/giv;

const ZERO_DAY = /^(zero[-‑ ]|0[-‑]?)days?$/;

/** Cutting there joins `inject` and `injection`, `Ukraine` and `Ukrainian`. */
const STEM_LENGTH = 6;

export const TRADE_TERMS = new Set(TRADE_WORDS.map(termOf));

export const COMMON_NAME_TERMS = new Set(COMMON_NAMES.map(termOf));

function termOf(word: string): string {
  return /\d/.test(word) ? word : stem(word).slice(0, STEM_LENGTH);
}

/** Returns a function that finds the telling words of a text. It remembers each spelling it meets. */
export function wordReader(): (text: string, isHeadline: boolean) => Word[] {
  const known = new Map<string, Spelt>();

  return (text, isHeadline) => {
    const words: Word[] = [];
    let previousEnd = Number.NEGATIVE_INFINITY;

    for (let match = WORD.exec(text); match; match = WORD.exec(text)) {
      const { 0: written, index } = match;
      let spelt = known.get(written);
      if (!spelt) {
        spelt = read(written);
        known.set(written, spelt);
      }
      if (!spelt.term) continue;

      // A capital says nothing in a headline or at the start of a sentence.
      const mayBeStyle = isHeadline || index < 2 || '.!?'.includes(text.charAt(index - 2));
      const spelling =
        spelt.capitals === 'first' && mayBeStyle ? 'unknown' : SPELLING[spelt.capitals];

      words.push({ term: spelt.term, written, follows: index - previousEnd <= 1, spelling });
      previousEnd = index + written.length;
    }
    return words;
  };
}

interface Spelt {
  /** Empty for a word that is ignored. */
  term: string;
  capitals: keyof typeof SPELLING;
}

const SPELLING = { none: 'lower', first: 'name', inner: 'name' } as const;

function read(written: string): Spelt {
  const word = foldAccents(written).replace(ZERO_DAY, 'zeroday');
  // CVE ids are compared apart from the words, as the feed's whole text gave them.
  const ignored = IGNORED.has(word) || /^([a-z]|cve-.*)$/.test(word);
  const isCapitalised = written !== written.toLowerCase();

  return {
    term: ignored ? '' : termOf(COUNTRIES.get(word) ?? word),
    capitals: /.\p{Lu}|\d/u.test(written) ? 'inner' : isCapitalised ? 'first' : 'none',
  };
}
