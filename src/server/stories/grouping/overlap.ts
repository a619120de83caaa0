import { COMMON_NAME_TERMS } from './terms.ts';
import type { Term, Use } from './vectors.ts';

/** What two texts have in common. */
export interface Overlap {
  cosine: number;
  /** The parts of the cosine that come from names, and from what both headlines say. */
  names: number;
  headlines: number;
  /** Whether both headlines have a name that can belong to one story. */
  ownName: boolean;
  /** For each of the two, the share of its headline that the other text has too. */
  echoes: [number, number];
  /** For each, 1 if its headline has names and the other text has none of them. */
  missedNames: [number, number];
  /** How many shared words are no everyday ones. A CVE id counts twice. */
  rareTerms: number;
}

interface Headline {
  weight: number;
  names: number;
}

/** Returns a function that compares other texts with this one. */
export function overlapWith(own: Use[]): (other: Use[]) => Overlap {
  const ownUses = new Map(own.map((use) => [use.term, use]));
  const ownTitle = titleOf(own);

  return (other) => {
    const sum = { cosine: 0, names: 0, headlines: 0, rareTerms: 0, ownName: false };
    const shared: [Use[], Use[]] = [[], []];

    for (const theirs of other) {
      const ours = ownUses.get(theirs.term);
      if (!ours) continue;

      const { kind, generic } = ours.term;
      const product = ours.weight * theirs.weight;
      sum.cosine += product;
      if (isName(ours.term)) sum.names += product;
      if (ours.inTitle && theirs.inTitle) sum.headlines += product;
      if (ours.inTitle && theirs.inTitle && isOwnName(ours.term)) sum.ownName = true;
      if (!generic) sum.rareTerms += kind === 'cve' ? 2 : 1;
      shared[0].push(ours);
      shared[1].push(theirs);
    }

    const [a, b] = [echo(titleOf(shared[0]), ownTitle), echo(titleOf(shared[1]), titleOf(other))];
    return {
      ...sum,
      echoes: [a.share, b.share],
      missedNames: [a.missed, b.missed],
    };
  };
}

/** A name that can belong to one story: a victim's, a campaign's, or one coined for a flaw. */
export function isOwnName(term: Term): boolean {
  const { kind, spelling } = term;
  return (
    kind === 'word' &&
    isName(term) &&
    spelling.length > 2 &&
    !COMMON_NAME_TERMS.has(spelling) &&
    Number.isNaN(Number.parseFloat(spelling))
  );
}

function isName({ nameVotes, generic }: Term): boolean {
  return nameVotes > 0 && !generic;
}

function titleOf(uses: Use[]): Headline {
  const title = { weight: 0, names: 0 };
  for (const { inTitle, weight, term } of uses) {
    if (!inTitle) continue;
    title.weight += weight;
    if (isName(term)) title.names++;
  }
  return title;
}

function echo(shared: Headline, whole: Headline): { share: number; missed: number } {
  return {
    share: shared.weight / (whole.weight || 1),
    missed: +(whole.names > 0 && shared.names === 0),
  };
}
