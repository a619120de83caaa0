import { type Comparable, type Comparison, compare, type Traits, traitsOf } from './likeness.ts';
import { overlapWith } from './overlap.ts';
import { patchDayOf } from './patch-day.ts';
import { type Background, outletOf, type Use, weighTexts } from './vectors.ts';

export interface Match<Item> extends Comparison {
  other: Item;
  /** The cosine of the two texts. */
  similarity: number;
}

/** A term in more items than this tells little, and following it would cost the most. */
const MAX_USES = 100;

/** This many of an item's rarest shared terms are followed anyway: hundreds of outlets may report one event. */
const ALWAYS_FOLLOWED = 8;

/** Texts with less in common are not compared in detail. */
const MIN_COSINE = 0.05;

/** With no better match in another outlet, an item's matches in its own can change nothing. */
const MIN_FOREIGN_SCORE = 0.1;

const SAME_PATCH_DAY = 0.9;

/** Returns a function that finds the items that share enough terms with one of `items`. */
export function matcherFor<Item extends Comparable>(
  items: Item[],
  background: Background,
): (item: Item) => Match<Item>[] {
  const outlets = items.map(outletOf);
  const vectors = weighTexts(items, background);
  const positions = new Map(items.map((item, position) => [item, position]));
  const patchDays = items.map(patchDayOf);
  const byPatchDay = Map.groupBy(items.keys(), (position) => patchDays[position]);
  const traits = new Array<Traits | undefined>(items.length);
  const sums = new Float64Array(items.length);
  const met = new Int32Array(items.length);

  function near(vector: Use[]): number[] {
    let metCount = 0;
    const shared = vector.filter(({ term }) => term.uses.length > 1);
    const few = shared.filter(({ term }) => term.uses.length <= MAX_USES);
    const followed =
      few.length >= ALWAYS_FOLLOWED
        ? few
        : shared.sort((a, b) => a.term.uses.length - b.term.uses.length).slice(0, ALWAYS_FOLLOWED);

    for (const { term, weight } of followed) {
      term.postings ??= {
        texts: term.uses.map((use) => use.text),
        weights: term.uses.map((use) => use.weight),
      };
      const { texts, weights } = term.postings;

      for (let index = 0; index < texts.length; index++) {
        const at = texts[index] ?? 0;
        if (sums[at] === 0) met[metCount++] = at;
        sums[at] = (sums[at] ?? 0) + weight * (weights[index] ?? 0);
      }
    }

    const found: number[] = [];
    for (const at of met.subarray(0, metCount)) {
      if ((sums[at] ?? 0) >= MIN_COSINE) found.push(at);
      sums[at] = 0;
    }
    return found;
  }

  return (item) => {
    const own = positions.get(item) ?? -1;
    const vector = vectors[own] ?? [];
    const samePatchDay = new Set(patchDays[own] ? byPatchDay.get(patchDays[own]) : []);
    const overlapOf = overlapWith(vector);

    function match(at: number): Match<Item> | [] {
      const other = items[at];
      if (!other || at === own) return [];

      const overlap = overlapOf(vectors[at] ?? []);
      const similarity = Math.min(1, overlap.cosine);
      if (samePatchDay.has(at)) return { other, similarity, score: SAME_PATCH_DAY };
      if (overlap.rareTerms === 0) return { other, similarity, score: 0 };

      traits[own] ??= traitsOf(item);
      traits[at] ??= traitsOf(other);
      return {
        other,
        similarity,
        ...compare(traits[own], traits[at], overlap, outlets[at] === outlets[own]),
      };
    }

    const candidates = [...new Set([...near(vector), ...samePatchDay])];
    const foreign = candidates.filter((at) => outlets[at] !== outlets[own]).flatMap(match);
    if (foreign.every(({ score }) => score < MIN_FOREIGN_SCORE)) return foreign;

    return [...foreign, ...candidates.filter((at) => outlets[at] === outlets[own]).flatMap(match)];
  };
}
