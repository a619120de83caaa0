// Holds what the editor wrote against what the sources say.
import type { Passage } from '../../../contract/facts.ts';
import { DAY } from '../../../lib/dates.ts';
import { distinctBy } from '../../../lib/lists.ts';
import { stem } from '../../../lib/stem.ts';
import { foldAccents } from '../../../lib/text.ts';
import { agrees } from './amounts.ts';
import {
  countsTheSame,
  type Fact,
  type Figure,
  factsOf,
  type Sentence,
  sentencesOf,
  sharedStems,
} from './facts.ts';
import { nearest } from './nearest.ts';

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
/** Fewer words in quotation marks are a term, unless somebody is said to have used them. */
const SHORTEST_QUOTATION = 3;
const SPEECH = /\b(said|says|told|wrote|writes|warn(s|ed)|describe[sd]|(?<!so-)call(s|ed))\b/;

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
  const ours = read(text);

  const quotations = [...quoted, ...marked.map(([, double, single]) => double ?? single ?? '')]
    .map((quotation) => quotation.trim())
    .flatMap((quotation): Unsourced | [] => {
      const own = ours.sentences.find((sentence) => sentence.text.includes(quotation));
      const shortest = SHORTEST_QUOTATION - Number(SPEECH.test(own?.text ?? ''));
      if (quotation.split(/\s+/).length < shortest || isQuotedFrom(quotation, sources)) return [];

      const sentence = own ?? sentencesOf(quotation)[0];
      return {
        kind: 'quotation',
        text: quotation,
        nearest: sentence && nearest(sentence, sources),
      };
    });

  const facts = ours.facts
    .filter((fact) => !isSourced(fact, theirs, sources))
    .map((fact) => ({
      kind: fact.kind,
      text: fact.text,
      nearest: nearest(fact.sentence, sources, fact),
    }));
  return distinctBy([...facts, ...quotations], (found) => found.text.toLowerCase());
}

/** What is left out or put in, between dots or brackets, is the editor's. */
function isQuotedFrom(quotation: string, sources: Source[]): boolean {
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
  if (fact.kind === 'name') {
    // The editor knows Log4j without being told. It is a slip where they have another digit.
    const alike = theirs.filter(
      ({ kind, text }) => kind === 'name' && lettersOf(text) === lettersOf(fact.text),
    );
    return alike.length === 0 || alike.some(({ value }) => value === fact.value);
  }
  if (fact.kind === 'version') {
    const isWritten = sources.some(({ text }) => hasVersion(text, fact.value));
    return isWritten || theirs.some((other) => isVersionOf(fact.value, other));
  }
  return theirs.some(({ kind, value }) => kind === fact.kind && value === fact.value);
}

function lettersOf(name: string): string {
  return name.toLowerCase().replace(/\d/g, '');
}

function hasVersion(text: string, version: string): boolean {
  const pattern = `(?<![\\d.])${version.replace(/[-_.]/g, '\\[?[-_. ]\\]?')}(?!\\d)`;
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
  if (ours.isShare && !figures.some(({ unit }) => unit === 'percent')) return true;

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
  const isDerived = isInLabel || ours.value <= COUNTABLE || isTimeBetweenDays(ours, theirs);
  return agreeing.some(isAlike) || (!isContradicted && isDerived);
}

/** `four days later`, where the sources give the two dates. */
function isTimeBetweenDays({ value, counts: [unit] }: Figure, theirs: Fact[]): boolean {
  const length = unit === 'week' ? 7 : Number(unit === stem('days'));
  const days = theirs.flatMap((fact) =>
    fact.kind === 'day' ? Date.parse(`2000-${fact.value} UTC`) / DAY : [],
  );
  const known = [...new Set(days)];
  return known.some((one) => known.some((other) => Math.round((one - other) / length) === value));
}
