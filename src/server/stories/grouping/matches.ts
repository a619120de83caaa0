import { DAY } from '../../../lib/dates.ts';
import { reportsExploitation } from '../rating/exploitation.ts';
import { genreOf } from '../rating/genre.ts';
import { outletNumbers, type Text, weighTexts } from './vectors.ts';

export interface Comparable extends Text {
  publishedAt: Date;
}

export interface Match<Item> {
  other: Item;
  /** The cosine of the two texts. */
  similarity: number;
  /** The same, less what speaks against their being about one event. */
  score: number;
}

/** A term in more items than this tells little, and following it would cost the most. */
const MAX_USES = 150;

const HALF_LIFE = 5 * DAY;
const DOUBT = { onlyGeneric: 0.25, oneWord: 0.5, otherCves: 0.6, otherStage: 0.7, notAReport: 0.2 };

/**
 * Returns a function that finds the items of other outlets that share terms with one of `items`.
 * Items of one outlet never match: what they share is mostly its template, and an outlet that
 * writes about an event twice is joined through the others. `best` counts other feeds only.
 */
export function matcherFor<Item extends Comparable>(
  items: Item[],
): (item: Item, minScore: number) => { best: number; found: Match<Item>[] } {
  const outlets = outletNumbers(items);
  const termsByText = weighTexts(items, outlets);
  const positions = new Map(items.map((item, position) => [item, position]));
  const traits = new Array<Traits | undefined>(items.length);

  // Typed arrays, by position: this loop runs millions of times in a large fetch.
  const sums = new Float64Array(items.length);
  const shared = new Int32Array(items.length);
  const sharesSpecific = new Uint8Array(items.length);

  return (item, minScore) => {
    const own = positions.get(item) ?? -1;
    const met: number[] = [];

    for (const { texts, weights, kind, generic } of termsByText[own] ?? []) {
      if (texts.length > MAX_USES) continue;
      const weight = weights[texts.indexOf(own)] ?? 0;
      const count = kind === 'cve' ? 2 : 1;

      for (let index = 0; index < texts.length; index++) {
        const at = texts[index] ?? 0;
        if (shared[at] === 0) met.push(at);
        sums[at] = (sums[at] ?? 0) + weight * (weights[index] ?? 0);
        shared[at] = (shared[at] ?? 0) + count;
        if (!generic) sharesSpecific[at] = 1;
      }
    }

    let best = 0;
    const found: Match<Item>[] = [];
    for (const at of met) {
      const similarity = Math.min(1, sums[at] ?? 0);
      const ceiling = similarity * breadthOf(shared[at] ?? 0, sharesSpecific[at] === 1);
      sums[at] = shared[at] = sharesSpecific[at] = 0;

      const other = (similarity > best || ceiling >= minScore) && items[at];
      if (!other || outlets[at] === outlets[own]) continue;
      if (other.feedId !== item.feedId) best = Math.max(best, similarity);
      if (ceiling < minScore) continue;

      traits[own] ??= traitsOf(item);
      traits[at] ??= traitsOf(other);
      const score = ceiling * plausibility(traits[own], traits[at]);
      if (score >= minScore) found.push({ other, similarity, score });
    }
    return { best, found };
  };
}

function breadthOf(sharedTerms: number, sharesSpecific: boolean): number {
  if (!sharesSpecific) return DOUBT.onlyGeneric;
  // One word in common is often chance: a crypto exchange and Exchange Server.
  return sharedTerms > 1 ? 1 : DOUBT.oneWord;
}

interface Traits {
  time: number;
  cves: string[];
  exploited: boolean;
  isReport: boolean;
}

function traitsOf({ title, content, cves, publishedAt }: Comparable): Traits {
  return {
    cves,
    time: publishedAt.getTime(),
    exploited: reportsExploitation(`${title}\n${content}`),
    isReport: genreOf(title, content) === 'report',
  };
}

function plausibility(a: Traits, b: Traits): number {
  let factor = 0.5 ** (Math.abs(a.time - b.time) / HALF_LIFE);

  const bothNameCves = a.cves.length > 0 && b.cves.length > 0;
  if (bothNameCves && !a.cves.some((id) => b.cves.includes(id))) factor *= DOUBT.otherCves;
  // A patch and its later exploitation are two stories.
  if (a.exploited !== b.exploited) factor *= DOUBT.otherStage;
  if (!a.isReport || !b.isReport) factor *= DOUBT.notAReport;

  return factor;
}
