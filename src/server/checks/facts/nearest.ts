// The passage of the sources that the editor most likely had in mind.
import type { Passage } from '../../../contract/facts.ts';
import { truncate } from '../../../lib/text.ts';
import type { Source } from './compare.ts';
import { countsTheSame, type Fact, factsOf, type Sentence, sharedStems } from './facts.ts';

const LONGEST_PASSAGE = 300;
/** It outweighs any shared words. */
const MISTYPED = 20;

/** The sentence with most of our words and other facts. One with a fact like ours counts more. */
export function nearest(ours: Sentence, sources: Source[], fact?: Fact): Passage | undefined {
  const beside = new Set(factsOf(ours).map(({ value }) => value));
  let best: { source: Source; sentence: Sentence; like?: Fact; score: number } | undefined;

  for (const source of sources) {
    const factsBySentence = Map.groupBy(source.facts, ({ sentence }) => sentence);
    for (const sentence of source.sentences) {
      const others = factsBySentence.get(sentence) ?? [];
      const likenesses = others.map((other) => (fact ? likeness(fact, other) : 0));
      const likest = Math.max(0, ...likenesses);
      const score =
        likest +
        2 * Number(others.some(({ value }) => value !== 1 && beside.has(value))) +
        (4 * sharedStems(ours.stems, sentence.stems)) / Math.sqrt(sentence.stems.size + 12);

      if (score > (best?.score ?? 0)) {
        best = {
          source,
          sentence,
          like: likest > 0 ? others[likenesses.indexOf(likest)] : undefined,
          score,
        };
      }
    }
  }
  return best && passageOf(best.source, best.sentence, best.like);
}

/** A slip keeps the digits, and changes their order, the scale or the currency. */
function isSlip(ours: Fact, other: Fact): boolean {
  const digitsOf = ({ text }: Fact): string => text.match(/[1-9]/g)?.sort().join('') ?? '';
  return digitsOf(ours).length > 1 && digitsOf(ours) === digitsOf(other);
}

/** From 0 to 5, but for a mistyped id or version. */
export function likeness(ours: Fact, other: Fact): number {
  if (ours.kind !== 'figure' && other.kind !== 'figure') {
    if (ours.kind !== other.kind) return 0;
    if (ours.kind !== 'day' && isSlip(ours, other)) return MISTYPED;

    const sameStart = [...ours.value].findIndex((character, at) => character !== other.value[at]);
    return 3 + (2 * Math.max(0, sameStart)) / ours.value.length;
  }
  if (ours.kind !== 'figure' || other.kind !== 'figure') return 0;

  if (ours.unit !== other.unit) return 3 * Number(isSlip(ours, other));

  const isNear = Math.max(ours.value, other.value) < 10 * Math.min(ours.value, other.value);
  if (countsTheSame(ours, other)) return 3 + 2 * Number(isNear);
  return isSlip(ours, other) ? 4 : 2 * Number(isNear);
}

/** A long sentence is cut so that the fact stays in sight. */
export function passageOf({ name, url }: Source, { text }: Sentence, fact?: Fact): Passage {
  const place = fact ? text.indexOf(fact.text) : 0;
  const isCutOff = text.length > LONGEST_PASSAGE && place > 0.8 * LONGEST_PASSAGE;
  const shown = isCutOff ? `…${text.slice(text.indexOf(' ', place - LONGEST_PASSAGE / 2))}` : text;
  return { source: name, url, text: truncate(shown, LONGEST_PASSAGE), fact: fact?.text };
}
