// What a reader should do about a CVE, in a sentence or two. It names no version that the list doesn't.
import { type AffectedProduct, type CveRecord, isAffected } from '../../contract/cve-record.ts';
import type { CveReference } from '../../contract/reference.ts';
import { truncate } from '../../lib/text.ts';

const MOST_VERSIONS = 8;
const MOST_PRODUCTS = 3;

const AT_ODDS = 'the record is at odds with itself about versions';

type Known = Pick<CveReference, 'record' | 'recordStatus'>;

export function adviceOn({ record, recordStatus }: Known): string {
  if (recordStatus?.state === 'rejected') {
    return 'Do not patch by this id: it has been rejected. Look for one that replaces it.';
  }
  if (!record)
    return 'Look for an update in the vendor’s advisory: this site has no record of the versions.';
  if (recordStatus?.isOutdated) {
    return 'Take the version to install from the advisory, until this site has read the record again.';
  }

  const products = record.affected.filter(isAffected);
  const isDoubted = record.affected.some(({ doubts }) => doubts.length > 0);
  const remedy = remedyFor(products);
  if (!remedy) {
    return isDoubted
      ? `Take the version to install from the advisory: ${AT_ODDS}.`
      : withoutFix(record, products);
  }

  const [other] = record.otherLists;
  if (isDoubted) return `${remedy} Check the advisory too: ${AT_ODDS}.`;
  return other
    ? `${remedy} See ${other.source}’s list too: it names other products or versions.`
    : remedy;
}

/** Why a product that is affected has no fix beside it. */
export function whyNoFix({ versions, ends, doubts }: AffectedProduct): string {
  if (ends.length > 0)
    return 'The record says where the ranges end, but not that those versions are safe.';
  if (doubts.length > 0) return 'None that the whole record agrees on.';
  if (versions.length === 0) return 'The record names no version that ends the flaw.';
  return 'The record says what is affected, and names no version that is clear of all of it.';
}

function remedyFor(all: AffectedProduct[]): string | undefined {
  // Beside releases, commits only say the same again.
  const inReleases = all.filter(({ fixed }) => !fixed.some((fix) => fix.startsWith('commit ')));
  const products = inReleases.length > 0 ? inReleases : all;
  const curable = products.filter(({ fixed, ends }) => fixed.length + ends.length > 0);
  if (curable.length === 0) return undefined;

  const remedy = namingVersions(curable) ?? pointingToList(curable);
  if (curable.length === products.length && !curable.some(isPartlyOpen)) return remedy;

  const others = products.filter((one) => !curable.includes(one)).map(nameOf);
  const isOneOther =
    others.length === 1 && !curable.some((one) => isPartlyOpen(one) || nameOf(one) === others[0]);
  return `${remedy} ${isOneOther ? `${others[0]} is` : 'Further versions are'} affected too, with no fix named.`;
}

function isPartlyOpen({ hasOpenRange, isUnstated }: AffectedProduct): boolean {
  return hasOpenRange || isUnstated;
}

/** Undefined where one sentence can't hold them, or would mix fixes with mere ends. */
function namingVersions(products: AffectedProduct[]): string | undefined {
  const names = new Set(products.map(nameOf));
  const groups = [...Map.groupBy(products, ({ fixed, ends }) => `${fixed};${ends}`).values()].map(
    (alike) => ({
      names: [...new Set(alike.map(nameOf))],
      versions: alike.slice(0, 1).flatMap(({ fixed, ends }) => [...fixed, ...ends]),
    }),
  );
  const hasFixes = products.some(({ fixed }) => fixed.length > 0);
  const hasEnds = products.some(({ ends }) => ends.length > 0);
  const versions = groups.flatMap((group) => group.versions);
  // Packages or platforms of one product may have fixes of their own.
  const isSplit = groups.flatMap((group) => group.names).length > names.size;
  const isLong = names.size > MOST_PRODUCTS || versions.length > MOST_VERSIONS;
  if (isSplit || isLong || (hasFixes && hasEnds)) return undefined;

  if (hasFixes) {
    const steps = groups.map(({ names, versions }) => {
      const choice = versions.length > 1 ? 'the fix for your branch: ' : '';
      return `${joined(names, 'conjunction')} to ${choice}${joined(versions, 'disjunction')}.`;
    });
    return steps.map((step) => `Update ${step}`).join(' ');
  }

  const ends =
    groups.length > 1
      ? groups.map((group) => `${group.versions.join(', ')} (${group.names.join(', ')})`)
      : versions;
  const what = groups.length > 1 ? 'your product' : joined([...names], 'conjunction');
  const where = versions.length > 1 ? 'ranges end' : 'range ends';
  return `Update ${what}: the affected ${where} at ${joined(ends, 'conjunction')}. The record names no fix, so confirm that with the vendor.`;
}

function pointingToList(products: AffectedProduct[]): string {
  return products.some(({ fixed }) => fixed.length > 0)
    ? 'Update to the fix that the record lists for your product and branch.'
    : 'Update past the affected range of your product, and confirm the version with the vendor.';
}

function nameOf({ product }: AffectedProduct): string {
  return truncate(product, 60) || 'the product';
}

function withoutFix(
  { solution, tags, workaround }: CveRecord,
  products: AffectedProduct[],
): string {
  const isUnstated = products.length > 0 && products.every(({ versions }) => versions.length === 0);
  const why = isUnstated
    ? 'the record does not state the versions'
    : 'the record’s list names no fix';

  if (solution) return `Follow the publisher’s solution: ${why}.`;
  if (tags.includes('unsupported-when-assigned'))
    return 'Plan to replace the product: it is out of support, and the record names no fix.';
  if (tags.includes('exclusively-hosted-service'))
    return 'Ask the provider whether you need to act: only its hosted service is affected.';
  return `${workaround ? 'Apply the workaround, and look' : 'Look'} for an update in the vendor’s advisory: ${why}.`;
}

function joined(items: string[], type: Intl.ListFormatType): string {
  return new Intl.ListFormat('en-GB', { type }).format(items);
}
