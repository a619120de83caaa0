import { nameTerm, WEIGHTS } from './pieces.ts';
import type { Clause } from './query.ts';
import { type Slot, type Spelling, standingAlone } from './spellings.ts';

const ANYWHERE = Object.values(WEIGHTS);
const IN_TITLE = [WEIGHTS.title, WEIGHTS.partOfTitle];
const ALONE: string[] = [WEIGHTS.title, WEIGHTS.body];

export function matching(clause: Clause): string {
  return anyOf(spellingsOf(clause).map((spelling) => spelled(spelling)));
}

export function matchingInTitle(clause: Clause): string {
  return anyOf(spellingsOf(clause).map((spelling) => spelled(spelling, IN_TITLE)));
}

export function matchingExactly({ exact }: Clause): string {
  return anyOf(exact.map((spelling) => spelled(standingAlone(spelling))));
}

export function spelled(spelling: Spelling, weights: string[] = ANYWHERE): string {
  return spelling.map((slot) => filled(slot, weights)).join(' <-> ');
}

function spellingsOf({ exact, loose, names }: Clause): Spelling[] {
  return [...exact, ...loose, ...names.map((key) => [{ terms: [nameTerm(key)] }])];
}

function filled({ terms, prefix, alone }: Slot, weights: string[]): string {
  const allowed = alone ? weights.filter((weight) => ALONE.includes(weight)) : weights;
  // The index holds no weights, so naming any makes Postgres check each row that it finds.
  const label = allowed.length === ANYWHERE.length ? '' : allowed.join('');

  const whole = terms.map((term) => `'${term}'${label && `:${label}`}`);
  return anyOf(prefix ? [...whole, `'${prefix}':*${label}`] : whole);
}

export function allOf(queries: string[]): string {
  return queries.join(' & ');
}

/** Nested to the right, because Postgres then stops at the first that matches without descending. */
export function anyOf(queries: string[]): string {
  return queries.reduceRight((rest, query) => `(${query} | ${rest})`);
}
