import { isThreat, type SubjectKind } from '../../../lib/subjects.ts';
import { publisherOf } from './publisher-of.ts';
import { TRADE_TERMS, type Word, wordReader } from './terms.ts';

export interface Text {
  feedId: number | null;
  link: string | null;
  title: string;
  content: string;
  cves: string[];
  /** Who and what it names. */
  subjects?: Named[];
}

export interface Named {
  slug: string;
  kind: SubjectKind;
  written: string;
}

/** A word, a pair of neighbouring words, a CVE id or a threat: an entry of the inverted index. */
export interface Term {
  /** Empty for a pair. */
  spelling: string;
  kind: 'word' | 'pair' | 'cve' | 'subject';
  /** A word of the trade, or a pair of them. */
  generic: boolean;
  /** Positive where it is more often spelt as a name than in lower case. */
  nameVotes: number;
  uses: Use[];
  /** The same, side by side in memory, for the loop that runs millions of times in a large fetch. */
  postings?: { texts: number[]; weights: number[] };
}

/** One text's use of one term. */
export interface Use {
  term: Term;
  /** The text's position. */
  text: number;
  weight: number;
  inTitle: boolean;
}

/** The reports of the same days that are not among the texts, and how many of them use each word. */
export interface Background {
  size: number;
  uses: Map<string, number>;
}

export const NO_BACKGROUND: Background = { size: 0, uses: new Map() };

const WEIGHT = { title: 1.2, name: 1.4, word: 1, pair: 0.4, cve: 3, subject: 1.4 };

/** As if this many unrelated texts had been read before, so that a first few have rare words too. */
const ASSUMED_TEXTS = 200;

/** The first keeps a story's own words rare although each of its outlets uses them. */
const ASSUMED_USES = { specific: 3, generic: 13 };

/** However many outlets report one event, its words must still count. */
const MIN_RARITY = 2;

/** What one outlet keeps repeating is its template. A term's weight falls with this power of that. */
const TEMPLATE_DAMPING = 0.6;

/**
 * An aggregator's feed carries many, which its links tell apart.
 * Two feeds are always two outlets, even on one host: a proxy or a blog platform may serve both.
 */
export function outletOf(text: Text): string {
  return `${text.feedId} ${publisherOf(text)}`;
}

function outletNumbers(texts: Text[]): number[] {
  const numbers = new Map<string, number>();
  return texts.map((text) => entryOf(numbers, outletOf(text), () => numbers.size));
}

/** Each text's terms, weighted by TF-IDF so that the text's vector has the length 1. */
export function weighTexts(texts: Text[], background: Background): Use[][] {
  const outlets = outletNumbers(texts);
  const { vectors, terms } = countTerms(texts);
  const total = texts.length + background.size + ASSUMED_TEXTS;
  const repeats = new Int32Array(texts.length);

  for (const { spelling, kind, generic, nameVotes, uses } of terms) {
    const assumed =
      uses.length +
      (background.uses.get(spelling) ?? 0) +
      ASSUMED_USES[generic ? 'generic' : 'specific'];
    const rarity = Math.max(generic ? 0 : MIN_RARITY, Math.log(total / assumed));
    const worth = rarity * WEIGHT[nameVotes > 0 ? 'name' : kind];
    for (const { text } of uses) repeats[outlets[text] ?? 0] = 0;
    for (const { text } of uses)
      repeats[outlets[text] ?? 0] = (repeats[outlets[text] ?? 0] ?? 0) + 1;

    for (const use of uses) {
      const own = repeats[outlets[use.text] ?? 0] ?? 1;
      use.weight *= worth / (own > 1 ? own ** TEMPLATE_DAMPING : 1);
    }
  }

  for (const vector of vectors) {
    const length = Math.sqrt(vector.reduce((sum, { weight }) => sum + weight ** 2, 0));
    for (const use of vector) use.weight /= length;
  }
  return vectors;
}

function countTerms(texts: Text[]): { vectors: Use[][]; terms: Term[] } {
  const readWords = wordReader();
  const terms: Term[] = [];
  const singles = new Map<string, Term>();
  // Two look-ups are far cheaper than joining the words into a key.
  const pairs = new Map<Term, Map<Term, Term>>();

  function newTerm(spelling: string, kind: Term['kind'], generic: boolean): Term {
    const term = { spelling, kind, generic, nameVotes: 0, uses: [], postings: undefined };
    terms.push(term);
    return term;
  }

  function termsIn(words: Word[]): Term[] {
    const found: Term[] = [];
    let previous: Term | undefined;

    for (const { term: stem, follows, spelling } of words) {
      const word = entryOf(singles, stem, () => newTerm(stem, 'word', TRADE_TERMS.has(stem)));
      if (spelling !== 'unknown') word.nameVotes += spelling === 'name' ? 1 : -1;
      found.push(word);

      if (previous && follows) {
        const generic = previous.generic && word.generic;
        const followers = entryOf(pairs, previous, () => new Map());
        found.push(entryOf(followers, word, () => newTerm('', 'pair', generic)));
      }
      previous = word;
    }
    return found;
  }

  const vectors = texts.map(({ title, content, cves, subjects = [] }, text) => {
    const vector: Use[] = [];
    function useOf(term: Term): Use {
      const last = term.uses.at(-1);
      if (last?.text === text) return last;

      const use = { term, text, weight: 0, inTitle: false };
      term.uses.push(use);
      vector.push(use);
      return use;
    }

    for (const term of termsIn(readWords(content, false))) useOf(term).weight++;
    for (const use of vector) use.weight = 1 + Math.log(use.weight) / 2;

    for (const use of new Set(termsIn(readWords(title, true)).map(useOf))) {
      use.weight += WEIGHT.title;
      use.inTitle = true;
    }
    // One outlet's Midnight Blizzard is the next one's APT29.
    for (const { slug, written } of subjects.filter(isThreat)) {
      const term = entryOf(singles, `@${slug}`, () => newTerm(`@${slug}`, 'subject', false));
      term.nameVotes = 1;
      Object.assign(useOf(term), { weight: 1, inTitle: title.includes(written) });
    }
    // A list of forty ids says no more about the subject than a single one.
    for (const id of cves) {
      useOf(entryOf(singles, id, () => newTerm(id, 'cve', false))).weight =
        1 / Math.sqrt(cves.length);
    }
    return vector;
  });

  return { vectors, terms };
}

function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = create();
    map.set(key, value);
  }
  return value;
}
