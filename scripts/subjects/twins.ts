// The lists have many actors twice, under names of different vendors.
import { nameKey } from '../../src/lib/subjects.ts';
import type { Subject } from '../../src/server/subjects/directory.ts';
import { addName } from '../../src/server/subjects/editing.ts';
import { DIFFERENT_ACTORS, SAME_ACTORS } from './own-names.ts';

/** Of two that are one group, the lesser known gives its names to the other and redirects there. */
export function joinTwins(actors: Subject[]): void {
  const byRenown = actors.toSorted(
    (a, b) => Number(isOwn(b)) - Number(isOwn(a)) || b.names.length - a.names.length,
  );

  for (const [index, survivor] of byRenown.entries()) {
    for (const twin of byRenown.slice(index + 1)) {
      if (survivor.mergedInto || twin.mergedInto || !areTwins(survivor, twin)) continue;

      for (const name of twin.names) addName(survivor.names, name);
      twin.names = [twin.names[0]];
      twin.mergedInto = survivor.slug;
    }
  }
}

/** MISP lists APT38 and BlueNoroff under Lazarus. They are names of the group that ATT&CK gives them to. */
export function returnBorrowedNames(threats: Subject[]): void {
  const names = threats.flatMap((threat) => threat.names);
  const inAttack = new Set(
    names.filter(({ sources }) => sources.includes('attack')).map(({ text }) => nameKey(text)),
  );

  for (const threat of threats) {
    const [name, ...aliases] = threat.names;
    const kept = aliases.filter(
      ({ text, sources }) => sources.join() !== 'misp' || !inAttack.has(nameKey(text)),
    );
    threat.names = [name, ...kept];
  }
}

/** A shared alias is not enough, and neither is MISP's word: it also lists subgroups and overlaps. */
function areTwins(a: Subject, b: Subject): boolean {
  const isAmong = (sets: string[][]): boolean =>
    sets.some((set) => set.includes(a.names[0].text) && set.includes(b.names[0].text));

  const [asAlias, reverse] = [aliasFor(a, b), aliasFor(b, a)];
  const isSame =
    bareName(a) === bareName(b) ||
    (asAlias && reverse) ||
    (asAlias ?? reverse)?.sources.includes('attack');
  return isSame ? !isAmong(DIFFERENT_ACTORS) : isAmong(SAME_ACTORS);
}

/** The alias of `actor` that is the main name of `other`. */
function aliasFor(actor: Subject, other: Subject) {
  const key = nameKey(other.names[0].text);
  return actor.names.find(({ text }) => nameKey(text) === key);
}

function bareName({ names }: Subject): string {
  return nameKey(names[0].text.replace(/ (?:Group|Team)$/, ''));
}

function isOwn({ names }: Subject): boolean {
  return names[0].sources.includes('own');
}
