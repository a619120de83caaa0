import type { AffectedProduct } from '../../../contract/cve-record.ts';
import { truncate } from '../../../lib/text.ts';
import type { ProductEntry } from './schema.ts';
import { describeVersions, isInCommits } from './versions.ts';

/** In characters of JSON: some 500 products with a range each. */
const PRODUCTS_BUDGET = 100_000;
const MOST_PRODUCTS = 1000;

/** The products that an analyst has to act on come first. */
export function readProducts(entries: ProductEntry[]): {
  affected: AffectedProduct[];
  omittedProducts: number;
} {
  const merged = mergeRepeats(entries.filter(namesSomething));

  let size = 0;
  const affected = merged
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .slice(0, MOST_PRODUCTS)
    .map(describe)
    .filter((product) => {
      size += JSON.stringify(product).length;
      return size <= PRODUCTS_BUDGET;
    });
  return { affected, omittedProducts: merged.length - affected.length };
}

export function isAffected({ versions, others }: AffectedProduct): boolean {
  return versions.length > 0 || others === 'affected';
}

function namesSomething({ product, packageName, versions }: ProductEntry): boolean {
  return Boolean(product || packageName || versions.some(({ version }) => version));
}

/** Many publishers repeat a product for each of its ranges. */
function mergeRepeats(entries: ProductEntry[]): ProductEntry[] {
  const repeats = Map.groupBy(entries, ({ versions, ...product }) =>
    JSON.stringify([product, versions.some(isInCommits)]),
  );
  return [...repeats.values()].flatMap((same) =>
    same.slice(0, 1).map((first) => ({ ...first, versions: same.flatMap((one) => one.versions) })),
  );
}

function rankOf({ versions, defaultStatus }: ProductEntry): number {
  if (versions.some(isInCommits)) return 1;
  const statuses = [defaultStatus, ...versions.map(({ status }) => status)];
  return statuses.includes('affected') ? 0 : 2;
}

function describe(entry: ProductEntry): AffectedProduct {
  const { vendor, packageName, platforms } = entry;
  const product = entry.product || packageName;
  const scope = [packageName === product ? '' : packageName, ...platforms].filter(Boolean);

  return { vendor, product, scope: truncate(scope.join(', '), 300), ...describeVersions(entry) };
}
