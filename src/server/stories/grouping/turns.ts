// A breach, then who did it, then the vendor's answer, are three stories and one running story.
import { type Comparable, FEW_CVES, traitsOf } from './likeness.ts';
import { isOwnName, overlapWith } from './overlap.ts';
import { wordReader } from './terms.ts';
import type { Background, Term, Use } from './vectors.ts';

/** A name that more reports use, outside the two stories, is no running story's own. */
const MAX_OTHER_USES = 3;

/** Spares the search. Hardly any running story has more reports in a week. */
const MAX_USES = 60;

/** One name in common may be chance, so the texts must also be alike. */
const MIN_COSINE = { ofABreach: 0.06, inOneCategory: 0.17, otherwise: 0.3 };

/** For each two of `stories` that are turns of one running story, two reports that show it. */
export function findTurns<Member extends Comparable>(
  reports: Member[],
  vectors: Use[][],
  stories: Member[][],
  background: Background,
): [Member, Member][] {
  const storyOf = new Map(
    stories.flatMap((story, index) => story.map((report) => [report, index])),
  );
  const homes = reports.map((report) => storyOf.get(report));
  const readWords = wordReader();
  const turns = new Map<string, [Member, Member]>();

  function isTurn(term: Term, first: Use, second: Use): boolean {
    const [a, b] = [reports[first.text], reports[second.text]];
    const isTheirs = ({ text }: Use): boolean =>
      homes[text] === homes[first.text] || homes[text] === homes[second.text];
    const otherUses =
      term.uses.filter((use) => !isTheirs(use)).length + (background.uses.get(term.spelling) ?? 0);
    if (!a || !b || (term.kind === 'word' && otherUses > MAX_OTHER_USES)) return false;

    // Terms are cut short, and PhantomCore is not Phantom Stealer.
    const [name = '', other] = [a, b].map(({ title }) =>
      readWords(title, true)
        .find((word) => word.term === term.spelling)
        ?.written.toLowerCase(),
    );
    if (term.kind === 'word' && name !== other) return false;

    const { cosine } = overlapWith(vectors[first.text] ?? [])(vectors[second.text] ?? []);
    if (cosine < MIN_COSINE.ofABreach) return false;

    const traits = [traitsOf(a), traitsOf(b)];
    if (traits.some(({ isReport, standsAlone }) => !isReport || standsAlone)) return false;
    if (term.kind === 'cve') return Math.max(a.cves.length, b.cves.length) <= FEW_CVES;

    const kinds = [...(a.subjects ?? []), ...(b.subjects ?? [])]
      .filter(({ written }) => written.toLowerCase().includes(name))
      .map(({ kind }) => kind);
    const categories = traits.map(({ category }) => category);

    // A victim's name makes a running story, and its attacker's does not: a gang has many victims.
    if (categories.includes('Data Breach')) {
      const isOfAProduct = kinds.length > 0 && categories.includes('Vulnerability');
      return !kinds.includes('actor') && !kinds.includes('malware') && !isOfAProduct;
    }
    if (a.cves.length > 0 && b.cves.length > 0) return false;
    // A vendor has many flaws, and so has a product, but few are exploited in one week.
    const isAlarm = traits.every(
      ({ exploited, category }) => exploited && category === 'Vulnerability',
    );
    if (isAlarm) return cosine >= MIN_COSINE.inOneCategory;
    if (kinds.includes('vendor') || kinds.includes('actor')) return false;

    const isClose = categories[0] === categories[1] && !kinds.includes('product');
    return cosine >= (isClose ? MIN_COSINE.inOneCategory : MIN_COSINE.otherwise);
  }

  for (const term of sharedTerms(vectors)) {
    if (term.kind !== 'cve' && !isOwnName(term)) continue;

    const uses = term.uses.filter(
      ({ text, inTitle }) => homes[text] !== undefined && (inTitle || term.kind === 'cve'),
    );
    for (const [index, first] of uses.entries()) {
      for (const second of uses.slice(index + 1)) {
        const pair = [homes[first.text], homes[second.text]].sort();
        const [a, b] = [reports[first.text], reports[second.text]];
        if (!a || !b || pair[0] === pair[1] || turns.has(pair.join())) continue;

        if (isTurn(term, first, second)) turns.set(pair.join(), [a, b]);
      }
    }
  }
  return [...turns.values()];
}

/** Each term that a few texts share, once. */
function sharedTerms(vectors: Use[][]): Term[] {
  return vectors.flatMap((vector) =>
    vector
      .filter((use) => use.term.uses[1] === use && use.term.uses.length <= MAX_USES)
      .map(({ term }) => term),
  );
}
