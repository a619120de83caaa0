import { publisherOf } from './publisher-of.ts';
import { TRADE_TERMS, type Word, wordReader } from './terms.ts';

export interface Text {
  feedId: number;
  link: string | null;
  title: string;
  content: string;
  cves: string[];
}

/** A word, a pair of neighbouring words or a CVE id: an entry of the inverted index. */
export interface Term {
  kind: 'word' | 'pair' | 'cve';
  /** A word of the trade, or a pair of them. */
  generic: boolean;
  /** Positive where it is more often spelt as a name than in lower case. */
  nameVotes: number;
  /** The positions of the texts that have it, and its weight in each of them. */
  texts: number[];
  weights: number[];
}

const WEIGHT = { title: 1.2, name: 1.4, word: 1, pair: 0.4, cve: 3 };

/** As if this many unrelated texts had been read before, so that a first few have rare words too. */
const ASSUMED_TEXTS = 200;

/** The first keeps a story's own words rare although each of its outlets uses them. */
const ASSUMED_USES = { specific: 3, generic: 13 };

/** What one outlet keeps repeating is its template. A term's weight falls with this power of that. */
const TEMPLATE_DAMPING = 0.6;

/**
 * Numbers the texts' outlets. An aggregator's feed carries many, which its links tell apart.
 * Two feeds are always two outlets, even on one host: a proxy or a blog platform may serve both.
 */
export function outletNumbers(texts: Text[]): number[] {
  const numbers = new Map<string, number>();
  return texts.map((text) =>
    entryOf(numbers, `${text.feedId} ${publisherOf(text)}`, () => numbers.size),
  );
}

/** Each text's terms, weighted by TF-IDF so that the text's vector has the length 1. */
export function weighTexts(texts: Text[], outlets: number[]): Term[][] {
  const { termsByText, terms } = countTerms(texts);
  const repeats = new Int32Array(texts.length);
  const squares = new Float64Array(texts.length);

  for (const { kind, generic, nameVotes, texts: users, weights } of terms) {
    const uses = users.length + ASSUMED_USES[generic ? 'generic' : 'specific'];
    const rarity = Math.log((texts.length + ASSUMED_TEXTS) / uses);
    const worth = rarity * WEIGHT[nameVotes > 0 ? 'name' : kind];
    for (const text of users) repeats[outlets[text] ?? 0] = 0;
    for (const text of users) repeats[outlets[text] ?? 0] = (repeats[outlets[text] ?? 0] ?? 0) + 1;

    users.forEach((text, index) => {
      const own = repeats[outlets[text] ?? 0] ?? 1;
      const weight = ((weights[index] ?? 0) * worth) / (own > 1 ? own ** TEMPLATE_DAMPING : 1);
      weights[index] = weight;
      squares[text] = (squares[text] ?? 0) + weight ** 2;
    });
  }

  for (const { texts: users, weights } of terms) {
    users.forEach((text, index) => {
      weights[index] = (weights[index] ?? 0) / Math.sqrt(squares[text] ?? 1);
    });
  }
  return termsByText;
}

function countTerms(texts: Text[]): { termsByText: Term[][]; terms: Term[] } {
  const readWords = wordReader();
  const terms: Term[] = [];
  const singles = new Map<string, Term>();
  // Two look-ups are far cheaper than joining the words into a key.
  const pairs = new Map<Term, Map<Term, Term>>();

  function newTerm(kind: Term['kind'], generic: boolean): Term {
    const term = { kind, generic, nameVotes: 0, texts: [], weights: [] };
    terms.push(term);
    return term;
  }

  function termsIn(words: Word[]): Term[] {
    const found: Term[] = [];
    let previous: Term | undefined;

    for (const { term: stem, follows, spelling } of words) {
      const word = entryOf(singles, stem, () => newTerm('word', TRADE_TERMS.has(stem)));
      if (spelling !== 'unknown') word.nameVotes += spelling === 'name' ? 1 : -1;
      found.push(word);

      if (previous && follows) {
        const generic = previous.generic && word.generic;
        const followers = entryOf(pairs, previous, () => new Map());
        found.push(entryOf(followers, word, () => newTerm('pair', generic)));
      }
      previous = word;
    }
    return found;
  }

  const termsByText = texts.map(({ title, content, cves }, text) => {
    const frequencies = new Map<Term, number>();
    for (const term of termsIn(readWords(content, false))) {
      frequencies.set(term, (frequencies.get(term) ?? 0) + 1);
    }
    for (const [term, count] of frequencies) {
      if (count > 1) frequencies.set(term, 1 + Math.log(count) / 2);
    }
    for (const term of new Set(termsIn(readWords(title, true)))) {
      frequencies.set(term, (frequencies.get(term) ?? 0) + WEIGHT.title);
    }
    // A list of forty ids says no more about the subject than a single one.
    for (const id of cves) {
      frequencies.set(
        entryOf(singles, id, () => newTerm('cve', false)),
        1 / Math.sqrt(cves.length),
      );
    }

    frequencies.forEach((frequency, term) => {
      term.texts.push(text);
      term.weights.push(frequency);
    });
    return [...frequencies.keys()];
  });

  return { termsByText, terms };
}

function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = create();
    map.set(key, value);
  }
  return value;
}
