// A story is often written before its flaw has an id, so CISA's entries are matched by product.
import type { RelatedEntry } from '../../../contract/facts.ts';
import { after, DAY, utcDay } from '../../../lib/dates.ts';
import { foldAccents } from '../../../lib/text.ts';
import type { Services } from '../../platform/services.ts';

const RECENT = 30 * DAY;

const GENERIC = new Set(
  `and for of the multiple product products server servers software platform suite service services
   system systems manager management security secure enterprise device devices appliance appliances
   core client web cloud center network networks application`.split(/\s+/),
);

/** Many vendors have one, and headlines in title case make them look like names. */
const PARTS = new Set(
  `framework kernel runtime driver router routers firewall gateway browser office portal agent engine
   mobile email webmail backup connect access remote support desktop endpoint plugin firmware camera
   cameras switch controller console commerce analytics central chipsets library tools`.split(
    /\s+/,
  ),
);

export type Entry = Omit<RelatedEntry, 'isReported'>;

/** Newest first. */
export function findRecentEntries({ db, now }: Services): Promise<Entry[]> {
  return db
    .selectFrom('knownExploited')
    .select(['cveId', 'vendor', 'product', 'name', 'dateAdded', 'dueDate'])
    .where('dateAdded', '>=', utcDay(after(now(), -RECENT)))
    .orderBy('dateAdded', 'desc')
    .orderBy('cveId')
    .execute();
}

/** Those for the products that the text names. */
export function entriesFor(text: string, entries: Entry[]): Entry[] {
  const words = new Set(wordsOf(text));
  const names = new Set(wordsOf((text.match(/\S*\p{Lu}\S*/gu) ?? []).join(' ')));

  return entries.filter(({ vendor, product }) => {
    const hasVendor = wordsOf(vendor)
      .slice(0, 1)
      .some((word) => names.has(word));
    const telling = wordsOf(product).filter((word) => !wordsOf(vendor).includes(word));

    if (hasVendor) return telling.length === 0 || telling.some((word) => words.has(word));
    // Headlines often leave out the vendor of a product that is known by its own name.
    const isOwnName = telling.join('').length > 4 && !telling.every((word) => PARTS.has(word));
    return isOwnName && telling.every((word) => names.has(word));
  });
}

function wordsOf(text: string): string[] {
  const words = foldAccents(text).match(/[a-z\d]+(?:-[a-z\d]+)*/g) ?? [];
  return words.filter((word) => !GENERIC.has(word));
}
