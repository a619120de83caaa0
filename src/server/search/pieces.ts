import { type Term, type Token, termsOf, tokenize } from './tokens.ts';

export interface Piece {
  /** A tsvector literal: the title, and this piece of the body. */
  terms: string;
  text: string;
}

/** A tsvector has four weights. They say where a term stands, and whether it stands alone. */
export const WEIGHTS = { title: 'A', partOfTitle: 'B', body: 'C', partOfBody: 'D' } as const;

// A tsvector holds at most 1 MB, and silently drops positions after a term's 255th.
const MAX_TERMS = 2000;
const MAX_REPEATS = 200;
const MAX_TITLE_TERMS = 200;
/** Pieces share this many tokens, so that a cut never parts `APT` from `29`. */
const OVERLAP = 4;

/** A name of something that a document speaks of, whether or not it uses that name. */
export interface KnownName {
  key: string;
  isInTitle: boolean;
}

/** The sign keeps it apart from the words of the text. */
export function nameTerm(key: string): string {
  return `@${key}`;
}

/** The index rows of a document: one, unless its body is very long. */
export function piecesOf(title: string, body: string, names: KnownName[] = []): Piece[] {
  const titleTerms = tokenize(title).flatMap(termsOf).slice(0, MAX_TITLE_TERMS);
  const runs = cut(tokenize(body));
  const nameTerms = names
    .slice(0, MAX_TERMS)
    .map(({ key, isInTitle }) => ` '${nameTerm(key)}':1${isInTitle ? WEIGHTS.title : WEIGHTS.body}`)
    .join('');

  return runs.map(({ tokens, terms }) => ({
    terms: toTsvector(titleTerms, terms) + nameTerms,
    text: runs.length === 1 ? body : body.slice(tokens[0]?.start, tokens.at(-1)?.end),
  }));
}

interface Run {
  tokens: Token[];
  terms: Term[];
}

function cut(tokens: Token[]): Run[] {
  let run: Run = { tokens: [], terms: [] };
  const runs = [run];
  const repeats = new Map<string, number>();
  let isFull = false;

  for (const token of tokens) {
    if (isFull) {
      const shared = run.tokens.slice(-OVERLAP).filter(({ words }) => words.length <= OVERLAP);
      run = { tokens: shared, terms: shared.flatMap(termsOf) };
      runs.push(run);
      repeats.clear();
      isFull = false;
    }

    run.tokens.push(token);
    for (const term of termsOf(token)) {
      const count = (repeats.get(term.text) ?? 0) + 1;
      repeats.set(term.text, count);
      run.terms.push(term);
      isFull ||= count >= MAX_REPEATS || run.terms.length >= MAX_TERMS;
    }
  }
  return runs;
}

/** Postgres merges repeated terms. No term holds a quote or a backslash. */
function toTsvector(title: Term[], body: Term[]): string {
  const titleEnd = Math.max(0, ...title.map(({ position }) => position));
  const bodyShift = titleEnd + 3 - (body[0]?.position ?? 0);

  return [
    ...title.map(
      ({ text, position, partial }) =>
        `'${text}':${position + 1}${partial ? WEIGHTS.partOfTitle : WEIGHTS.title}`,
    ),
    ...body.map(
      ({ text, position, partial }) =>
        `'${text}':${position + bodyShift}${partial ? WEIGHTS.partOfBody : WEIGHTS.body}`,
    ),
  ].join(' ');
}
