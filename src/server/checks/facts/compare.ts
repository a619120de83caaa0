// Holds what the editor wrote against what the sources say.
import type { Disagreement, Passage } from '../../../contract/facts.ts';
import { distinctBy } from '../../../lib/lists.ts';
import { foldAccents, truncate } from '../../../lib/text.ts';
import { agrees } from './amounts.ts';
import {
  type Fact,
  type Figure,
  factsOf,
  type Sentence,
  sentencesOf,
  sharedStems,
} from './facts.ts';

/** A text that was read, ready to be compared with. */
export interface Reading {
  text: string;
  sentences: Sentence[];
  facts: Fact[];
  /** Its words alone, in which a quotation is looked up. */
  words: string;
}

export interface Source extends Reading {
  name: string;
  url: string | null;
}

export interface Unsourced {
  kind: Fact['kind'] | 'quotation';
  text: string;
  nearest?: Passage;
}

/** Any long article has most of the small numbers, so these must count the same thing there. */
const SMALL = 100;
/** An editor counts this far without being told. */
const COUNTABLE = 3;
const SHORTEST_QUOTATION = 3;
const LONGEST_PASSAGE = 300;

export function read(text: string): Reading {
  const sentences = sentencesOf(text);
  return { text, sentences, facts: sentences.flatMap(factsOf), words: wordsOf(text) };
}

function wordsOf(text: string): string {
  return ` ${(
    foldAccents(text)
      .replace(/[’']/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).join(' ')} `;
}

/** `quoted` are passages that are set as quotations, beside those in quotation marks. */
export function findUnsourced(text: string, quoted: string[], sources: Source[]): Unsourced[] {
  const theirs = sources.flatMap(({ facts }) => facts);
  const marked = [
    ...text.matchAll(/(?<![\p{L}\d])(?:["“]([^"“”\n]+)["”]|[‘']([^\n]+?)[’'](?![\p{L}\d]))/gu),
  ];

  const quotations = [...quoted, ...marked.map(([, double, single]) => double ?? single ?? '')]
    .filter((quotation) => !isQuotedFrom(quotation, sources))
    .map((quotation): Unsourced => {
      const stems = sentencesOf(quotation).flatMap(({ stems }) => [...stems]);
      return { kind: 'quotation', text: quotation.trim(), nearest: nearest(stems, sources) };
    });

  const facts = read(text)
    .facts.filter((fact) => !isSourced(fact, theirs, sources))
    .map((fact) => ({
      kind: fact.kind,
      text: fact.text,
      nearest: nearest([...fact.sentence.stems], sources, fact),
    }));
  return distinctBy([...facts, ...quotations], (found) => found.text.toLowerCase());
}

/** What is left out or put in, between dots or brackets, is the editor's. */
function isQuotedFrom(quotation: string, sources: Source[]): boolean {
  if (quotation.trim().split(/\s+/).length < SHORTEST_QUOTATION) return true;

  const pieces = quotation.split(/…|\.\.\.|\[[^\]]*\]|\n/).map(wordsOf);
  return pieces.every(
    (piece) => !piece.trim() || sources.some(({ words }) => words.includes(piece)),
  );
}

function isSourced(fact: Fact, theirs: Fact[], sources: Source[]): boolean {
  if (fact.kind === 'figure') return isSourcedFigure(fact, theirs);

  if (fact.kind === 'code') {
    return sources.some(({ words }) => words.replaceAll(' ', '').includes(fact.value));
  }
  if (fact.kind === 'version') {
    const isWritten = sources.some(({ text }) => hasVersion(text, fact.value));
    return isWritten || theirs.some((other) => isVersionOf(fact.value, other));
  }
  return theirs.some(({ kind, value }) => kind === fact.kind && value === fact.value);
}

function hasVersion(text: string, version: string): boolean {
  const pattern = `(?<![\\d.])${version.replace(/[-_.]/g, '[-_. ]')}(?!\\d)`;
  return /\D/.test(version) && new RegExp(pattern, 'i').test(text);
}

/** 7.1 is a fair name for 7.1.3, and 7.1.0 for 7.1. */
function isVersionOf(ours: string, other: Fact): boolean {
  if (other.kind !== 'version' && other.kind !== 'figure') return false;

  const theirs = other.kind === 'version' ? other.value : other.text;
  return (
    theirs === ours.replace(/(\.0)+$/, '') || `${theirs}.`.replace('-', '.').startsWith(`${ours}.`)
  );
}

function isSourcedFigure(ours: Figure, theirs: Fact[]): boolean {
  if (ours.value === 1 && ours.unit === 'plain') return true;

  const figures = theirs.filter((fact) => fact.kind === 'figure');
  const agreeing = figures.filter((figure) => agrees(ours, figure));
  const isInLabel = theirs.some(
    (other) =>
      (other.kind === 'version' && isVersionOf(ours.text, other)) ||
      (other.kind === 'code' && ours.value >= SMALL && other.value.endsWith(ours.text)),
  );
  if (agreeing.some((figure) => countsTheSame(ours, figure))) return true;

  const isSmall = ours.value < SMALL && ours.unit === 'plain' && Number.isInteger(ours.value);
  if (!isSmall) return isInLabel || agreeing.length > 0;

  const isContradicted = figures.some(
    (figure) => figure.value > 1 && figure.unit === ours.unit && countsTheSame(ours, figure),
  );
  const isAlike = ({ sentence }: Figure): boolean =>
    sharedStems(ours.sentence.stems, sentence.stems) >=
    Math.min(ours.sentence.stems.size, isContradicted ? 4 : 1);
  return agreeing.some(isAlike) || (!isContradicted && (isInLabel || ours.value <= COUNTABLE));
}

function countsTheSame(one: Figure, other: Figure): boolean {
  return one.counts.some((word) => other.counts.includes(word));
}

/** The sentence with most of these words. One with a fact like ours is what the editor needs to see. */
function nearest(stems: string[], sources: Source[], fact?: Fact): Passage | undefined {
  let best: { passage: Passage; score: number } | undefined;

  for (const { name, url, sentences, facts } of sources) {
    const factsBySentence = Map.groupBy(facts, ({ sentence }) => sentence);
    for (const sentence of sentences) {
      const others = factsBySentence.get(sentence) ?? [];
      const likest = Math.max(0, ...others.map((other) => (fact ? likeness(fact, other) : 0)));
      const score =
        likest + (4 * sharedStems(stems, sentence.stems)) / Math.sqrt(sentence.stems.size + 12);

      if (score > (best?.score ?? 0)) best = { score, passage: passageOf(name, url, sentence) };
    }
  }
  return best?.passage;
}

function likeness(ours: Fact, other: Fact): number {
  if (ours.kind !== 'figure' || other.kind !== 'figure') return ours.kind === other.kind ? 3 : 0;
  if (ours.unit !== other.unit) return 0;

  const isNear = Math.max(ours.value, other.value) < 10 * Math.min(ours.value, other.value);
  return 2 * Number(isNear) + 3 * Number(countsTheSame(ours, other));
}

function passageOf(source: string, url: string | null, { text }: Sentence): Passage {
  return { source, url, text: truncate(text, LONGEST_PASSAGE) };
}

/** Figures that two outlets give for the same thing, where neither has the other's anywhere. */
export function findDisagreements(sources: Source[]): Disagreement[] {
  const telling = sources.map((source) => ({ source, figures: figuresOf(source) }));
  const found: Disagreement[] = [];

  for (const [index, one] of telling.entries()) {
    for (const other of telling.slice(index + 1)) {
      if (one.source.name === other.source.name) continue;

      const theirs = onlyIn(other.figures, one.figures);
      for (const figure of onlyIn(one.figures, other.figures)) {
        const rival = theirs.find((candidate) => isRival(figure, candidate));
        if (rival) found.push({ sides: [sideOf(one.source, figure), sideOf(other.source, rival)] });
      }
    }
  }
  return distinctBy(found, ({ sides }) =>
    sides
      .map(({ value }) => value)
      .sort()
      .join(),
  );
}

function figuresOf({ facts }: Source): Figure[] {
  const isYear = ({ text }: Figure): boolean => /^(19|20)\d\d$/.test(text);
  return facts.filter((fact) => fact.kind === 'figure').filter((figure) => !isYear(figure));
}

function onlyIn(figures: Figure[], others: Figure[]): Figure[] {
  return figures.filter(
    (figure) =>
      (figure.value > 10 || !Number.isInteger(figure.value)) &&
      !others.some((other) => agrees(figure, other) || agrees(other, figure)),
  );
}

function isRival(one: Figure, other: Figure): boolean {
  return likeness(one, other) === 5 && sharedStems(one.sentence.stems, other.sentence.stems) >= 3;
}

function sideOf(
  { name, url }: Source,
  { text, value, sentence }: Figure,
): Disagreement['sides'][number] {
  return { ...passageOf(name, url, sentence), figure: text, value };
}
