import { type Comparable, type Comparison, compare, traitsOf } from './likeness.ts';
import { overlapWith } from './overlap.ts';
import { patchDayOf } from './patch-day.ts';
import { sameArticles, sharedSources } from './shared-links.ts';
import { outletOf, type Use } from './vectors.ts';

export interface Match<Member> extends Comparison {
  other: Member;
  /** The cosine of the two texts. */
  similarity: number;
}

/** A term in more reports than this tells little, and following it would cost the most. */
const MAX_USES = 100;

/** This many of a report's rarest shared terms are followed anyway: hundreds of outlets may report one event. */
const ALWAYS_FOLLOWED = 8;

/** Texts with less in common are not compared in detail. */
const MIN_COSINE = 0.05;

/** With no better match in another outlet, a report's matches in its own can change nothing. */
const MIN_FOREIGN_SCORE = 0.1;

const SAME_PATCH_DAY = 0.9;

/** More than certain, so that it outweighs any number of unlike reports beside the twin. */
const SAME_ARTICLE = 1000;

/** Returns a function that finds the reports that share enough terms with one of `reports`, whose `vectors` are given. */
export function matcherFor<Member extends Comparable>(
  reports: Member[],
  vectors: Use[][],
): (report: Member) => Match<Member>[] {
  const outlets = reports.map(outletOf);
  const twinsOf = sameArticles(reports);
  const citersOf = sharedSources(reports);
  const positions = new Map(reports.map((report, position) => [report, position]));
  const patchDays = reports.map(patchDayOf);
  const byPatchDay = Map.groupBy(reports.keys(), (position) => patchDays[position]);
  const sums = new Float64Array(reports.length);
  const met = new Int32Array(reports.length);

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

  return (report) => {
    const own = positions.get(report) ?? -1;
    const vector = vectors[own] ?? [];
    const samePatchDay = new Set(patchDays[own] ? byPatchDay.get(patchDays[own]) : []);
    const twins = twinsOf(own);
    const citers = citersOf(own);
    const overlapOf = overlapWith(vector);

    function match(at: number): Match<Member> | [] {
      const other = reports[at];
      if (!other || at === own) return [];

      const overlap = overlapOf(vectors[at] ?? []);
      const similarity = Math.min(1, overlap.cosine);
      if (twins.has(at)) return { other, similarity, score: SAME_ARTICLE };
      if (samePatchDay.has(at)) return { other, similarity, score: SAME_PATCH_DAY };
      if (overlap.rareTerms === 0) return { other, similarity, score: 0 };

      return {
        other,
        similarity,
        ...compare(traitsOf(report), traitsOf(other), overlap, {
          sameOutlet: outlets[at] === outlets[own],
          sharesSource: citers.has(at),
        }),
      };
    }

    const candidates = [...new Set([...near(vector), ...samePatchDay, ...twins, ...citers])];
    const foreign = candidates.filter((at) => outlets[at] !== outlets[own]).flatMap(match);
    if (foreign.every(({ score }) => score < MIN_FOREIGN_SCORE)) return foreign;

    return [...foreign, ...candidates.filter((at) => outlets[at] === outlets[own]).flatMap(match)];
  };
}
