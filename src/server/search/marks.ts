import { beginningsOf } from '../../lib/stem.ts';
import type { Query } from './query.ts';
import type { Slot, Spelling } from './spellings.ts';
import { type Token, termsOf, tokenize } from './tokens.ts';

/** Where a clause of the query was found in a text. */
export interface Mark {
  start: number;
  end: number;
  clause: number;
}

/** Gives the marks in the order of the text. */
export type Marker = (text: string) => Mark[];

interface Span {
  from: number;
  to: number;
}

interface PlacedTerm {
  text: string;
  position: number;
  token: Token;
}

/** Neither ASCII nor typographic punctuation, so folding may turn it into anything. */
const FOREIGN = String.raw`[^\0-\x7f\u2010-\u2027·]`;
/** `isn't` is indexed as `isnt`. */
const CONTRACTION = String.raw`['’](?!s\b)\w`;
/** `AT&T` is also indexed as `att`, and `in-memory` as `inmemory`. */
const CLOSED_UP = String.raw`\w&\w|\b(?:an?|a[st]|by|for|from|in|o[fr]|to|with)-\w`;

/**
 * Texts are read by the rule that indexed them. That is slow for a page of results, so a quick
 * pattern first picks out the places that are worth reading.
 */
export function markerFor({ clauses }: Query): Marker {
  const spellings = clauses.flatMap(({ exact, loose }, clause) =>
    [...exact, ...loose].map((slots) => ({ slots, clause })),
  );
  const clues = new Set(spellings.flatMap(({ slots }) => cluesTo(slots)));
  const clue = new RegExp(
    `(?:${[...clues, FOREIGN, CONTRACTION, CLOSED_UP].join('|')})[^ ]*`,
    'gi',
  );
  const reach = Math.max(...spellings.map(({ slots }) => mostSpacesIn(slots)));

  // Most results hold the same word, which is read only once.
  const read = new Map<string, Mark[]>();

  function marksWithin(text: string, { from, to }: Span): Mark[] {
    const stretch = text.slice(from, to);
    const marks = read.get(stretch) ?? marksIn(stretch, spellings);
    read.set(stretch, marks);
    return marks.map(({ start, end, clause }) => ({
      start: from + start,
      end: from + end,
      clause,
    }));
  }

  return (text) => {
    const marks: Mark[] = [];
    const spans: Span[] = [];

    for (let find = clue.exec(text); find; find = clue.exec(text)) {
      // A word that answers the whole query needs no look at its neighbours.
      const inWord = clauses.length === 1 ? marksWithin(text, around(text, find.index, 0)) : [];
      if (inWord.length > 0) marks.push(...inWord);
      else addSpan(spans, around(text, find.index, reach));
    }
    for (const span of spans) marks.push(...marksWithin(text, span));
    return marks.sort((a, b) => a.start - b.start || b.end - a.end);
  };
}

function marksIn(text: string, spellings: { slots: Spelling; clause: number }[]): Mark[] {
  const terms = tokenize(text).flatMap((token) =>
    termsOf(token).map((term) => ({ text: term.text, position: term.position, token })),
  );

  const marks: Mark[] = [];
  for (const term of terms) {
    for (const { slots, clause } of spellings) {
      const end = endOfMatch(slots, term, terms);
      if (end) marks.push({ start: term.token.start, end, clause });
    }
  }
  return marks;
}

function endOfMatch(slots: Spelling, first: PlacedTerm, terms: PlacedTerm[]): number | undefined {
  let last: PlacedTerm | undefined;
  let position = first.position;

  for (const slot of slots) {
    if (last) last = terms.find((term) => term.position === position && fills(slot, term));
    else if (fills(slot, first)) last = first;

    if (!last) return undefined;
    position++;
  }
  return last?.token.end;
}

function fills({ terms, prefix }: Slot, { text }: PlacedTerm): boolean {
  return terms.includes(text) || (prefix !== undefined && text.startsWith(prefix));
}

/** Patterns of which a text with this spelling has at least one: those of its longest word. */
function cluesTo(spelling: Spelling): string[] {
  const bySlot = spelling.map(({ terms, prefix }) =>
    [...terms, ...(prefix ? [prefix] : [])]
      .flatMap(beginningsOf)
      .map((beginning) => /[a-z\d]*/.exec(beginning)?.[0] || FOREIGN),
  );
  const shortest = (clues: string[]): number => Math.min(...clues.map(({ length }) => length));
  return bySlot.reduce((best, clues) => (shortest(clues) > shortest(best) ? clues : best));
}

/** A defanged name may have two at each dot: `evil [.] com`. */
function mostSpacesIn(spelling: Spelling): number {
  const dots = (spelling[0]?.terms[0] ?? '').split('.').length - 1;
  return dots > 0 ? 2 * dots : spelling.length - 1;
}

/** The word at `index`, with `reach` more on either side. */
function around(text: string, index: number, reach: number): Span {
  let from = index;
  let to = index;
  for (let words = 0; words <= reach; words++) {
    from = Math.max(0, text.lastIndexOf(' ', from - 1));
    to = text.indexOf(' ', to + 1);
    if (to === -1) to = text.length;
  }
  return { from, to };
}

/** Spans that meet are joined. */
function addSpan(spans: Span[], span: Span): void {
  const previous = spans.at(-1);
  if (previous && span.from <= previous.to) previous.to = span.to;
  else spans.push(span);
}
