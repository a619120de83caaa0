import { type CveRecord, isAffected } from '../../contract/cve-record.ts';
import { isThreat, nameKey } from '../../lib/subjects.ts';
import { type Directory, isShown, type Subject } from '../subjects/directory.ts';
import type { Listing } from '../subjects/listings.ts';
import { recognise } from '../subjects/recognise.ts';

const MOST_PRODUCTS_LINKED = 10;

/** CISA's product for a flaw in several, which then only the description names. */
export const SEVERAL_PRODUCTS = 'Multiple';

/** By slug. Flaws are filed under the first, while readers say that they run the second. */
const BUILT_INTO = new Map([
  ['chromium', 'chrome'],
  ['fortios', 'fortigate'],
  ['ios', 'iphone'],
  ['webkit', 'safari'],
]);

/** The vendors and products that CISA's entry and the record name. */
export function subjectsOfFlaw(
  directory: Directory,
  kev: (Listing & { description: string }) | undefined,
  record: CveRecord | null = null,
): Subject[] {
  const products = record?.affected.filter(isAffected).slice(0, MOST_PRODUCTS_LINKED) ?? [];
  const listed = [...(kev ? [kev] : []), ...products].flatMap((one) => namedBy(directory, one));

  const described = kev?.product.startsWith(SEVERAL_PRODUCTS)
    ? recognise(directory, kev.description)
        .map(({ subject }) => subject)
        .filter((subject) => directory.vendorsOf(subject).some((one) => listed.includes(one)))
    : [];

  const subjects = [...listed, ...described].flatMap((subject) => [
    subject,
    directory.find(BUILT_INTO.get(subject.slug) ?? null),
  ]);
  return [...new Set(subjects)].filter(isShown).filter((subject) => !isThreat(subject));
}

/** The fields are free text, so each of a list is put after the vendor, as a sentence would. */
function namedBy(directory: Directory, { vendor, product }: Listing): Subject[] {
  // "Enterprise Linux for SAP" is not SAP's.
  const parts = (product.split(' for ')[0] ?? '').split(/,? and |, /);

  return [
    ...directory.named(nameKey(vendor)),
    ...parts.flatMap((part) => recognise(directory, `${vendor} ${part}`)),
  ].map(({ subject }) => subject);
}
