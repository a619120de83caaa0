// What a reader should do about a CVE, in a sentence or two. It names no version that the list doesn't.
import { type AffectedProduct, type CveRecord, isAffected } from '../../contract/cve-record.ts';
import type { CveReference } from '../../contract/reference.ts';
import { truncate } from '../../lib/text.ts';

const MOST_VERSIONS = 8;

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
  const advice = updateAdvice(products);
  const isDoubted = record.affected.some(({ doubts }) => doubts.length > 0);

  if (!advice)
    return isDoubted
      ? 'Take the version to install from the advisory: the record is at odds with itself about versions.'
      : withoutFix(record, products);
  if (isDoubted)
    return `${advice} Check the advisory too: the record is at odds with itself about versions.`;

  const [other] = record.otherLists;
  return other
    ? `${advice} See ${other.source}’s list too: it names other products or versions.`
    : advice;
}

/** Why a product that is affected has no fix beside it. */
export function whyNoFix({ versions, ends, doubts }: AffectedProduct): string {
  if (ends.length > 0)
    return 'The record says where the ranges end, but not that those versions are safe.';
  if (doubts.length > 0) return 'None that the whole record agrees on.';
  if (versions.length === 0) return 'The record names no version that ends the flaw.';
  return 'The record says what is affected, and names no version that is clear of all of it.';
}

function updateAdvice(all: AffectedProduct[]): string | undefined {
  // Beside releases, commits only say the same again.
  const inReleases = all.filter(({ fixed }) => !fixed.some((fix) => fix.startsWith('commit ')));
  const products = inReleases.length > 0 ? inReleases : all;
  const [first] = products;
  if (!first || products.every(({ fixed, ends }) => fixed.length + ends.length === 0))
    return undefined;

  const { fixed, ends } = first;
  const isPartial = products.some(
    (one) => one.hasOpenRange || one.fixed.length + one.ends.length === 0,
  );
  const rest = isPartial ? ' For some affected versions the record names no fix.' : '';

  const names = new Set(products.map(({ product }) => product));
  const isAlike = products.every((one) => `${one.fixed};${one.ends}` === `${fixed};${ends}`);
  if (
    !isAlike ||
    names.size > 2 ||
    fixed.length + ends.length > MOST_VERSIONS ||
    (fixed[0] && ends[0])
  ) {
    return products.some((one) => one.fixed.length > 0)
      ? `Update to the fix that the record lists for your product and branch.${rest}`
      : `Update past the affected range of your product, and confirm the version in the advisory.${rest}`;
  }

  const name = joined(
    [...names].map((one) => truncate(one, 60) || 'the product'),
    'conjunction',
  );
  if (fixed.length === 1) return `Update ${name} to ${fixed[0]}.${rest}`;
  if (fixed.length > 1)
    return `Update ${name} to the fix for your branch: ${joined(fixed, 'disjunction')}.${rest}`;

  const where = ends.length > 1 ? 'ranges end' : 'range ends';
  return `Update ${name}: the affected ${where} at ${joined(ends, 'conjunction')}. The record names no fix, so confirm that in the advisory.${rest}`;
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
