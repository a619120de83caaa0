// Lists a record's products, each weighed against all else that the record says of it.
import { type AffectedProduct, type CveRecord, isAffected } from '../../../contract/cve-record.ts';
import { nameKey } from '../../../lib/subjects.ts';
import { truncate } from '../../../lib/text.ts';
import { readEntries } from './entries.ts';
import { findAffected, findFixes, hasOpenEnd, type Statement, warningsIn } from './prose.ts';
import { isEmpty, isInCommits, only, type Range } from './ranges.ts';
import type { ProductEntry } from './schema.ts';
import { compare, isCommit, type Version } from './version-order.ts';
import { describeVersions, type Evidence, type Witness, warnsOf } from './versions.ts';

/** In characters of JSON: some 400 products with a range each. */
const PRODUCTS_BUDGET = 100_000;
const MOST_PRODUCTS = 1000;
const MOST_PRODUCTS_OF_OTHERS = 40;

const ALL_PLATFORMS = /^all$/i;

interface Part {
  source: string;
  affected: ProductEntry[];
}

interface Product extends Witness {
  entry: ProductEntry;
  /** Equal for "Apex One" and `apex_one`. */
  key: string;
}

type Texts = Pick<CveRecord, 'title' | 'description' | 'solution' | 'workaround'>;

type Products = Pick<CveRecord, 'affected' | 'affectedSource' | 'omittedProducts' | 'otherLists'>;

/** The publisher's list leads, or CISA's where the publisher names no product. */
export function readProducts(parts: Part[], texts: Texts): Products {
  const lead = parts.find(({ affected }) => affected.some(nameOf)) ?? parts[0];
  const own = lead ? productsOf(lead).filter(namesSomething) : [];
  const foreign = parts.filter((part) => part !== lead).map(productsOf);

  const byKey = Map.groupBy(own, ({ key }) => key);
  const keys = [...byKey.keys()];
  const meanings = new Map(foreign.flat().map((other) => [other, keysMeantBy(other, keys)]));
  const foreignKeys = new Set(foreign.flat().map(({ key }) => key));

  const { title, description, solution, workaround } = texts;
  const warnings = [description, title, ...warningsIn(`${solution}\n${workaround}`)].join('\n');
  const statements = findAffected(warnings, (words) => {
    const lead = nameKey(words);
    return keys.some((key) => key && lead.endsWith(key));
  }).filter(({ range }) => !isEmpty(range));
  const calledAffected = attribute(statements, warnings, own);
  const isOpenEnded = hasOpenEnd(warnings);
  // A fix is for the products that its clause names, or else for all.
  const fixes = findFixes(description, solution).map(({ version, clause }) => {
    const words = nameKey(clause);
    return { version, about: keys.filter((key) => key && words.includes(key)) };
  });
  const calledFixed = ({ key }: Product): Version[] =>
    fixes
      .filter(({ about }) => about.length === 0 || about.includes(key))
      .map(({ version }) => version);

  function evidenceOn(product: Product): Evidence {
    const siblings = (byKey.get(product.key) ?? [])
      .filter((other) => other !== product && mayBeSameBuild(other.entry, product.entry))
      .map((other) => ({ ...other, source: 'another of its entries' }));
    // A product that can't be told by its name may be any that the other list doesn't name.
    const isNamed = foreignKeys.has(product.key);
    const others = [...meanings]
      .filter(([other, meant]) =>
        meant.length === 0 ? !isNamed && namesSomething(other) : meant.includes(product.key),
      )
      .map(([other]) => other);
    return {
      witnesses: [...siblings, ...others],
      calledAffected: calledAffected(product),
      calledFixed: calledFixed(product),
      isOpenEnded,
    };
  }

  const described = own
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .slice(0, MOST_PRODUCTS)
    .map((product) => describe(product, evidenceOn(product)));
  // A record of a flaw that affects nothing has left something out.
  const affected = withinBudget(
    described.some(isAffected) ? described : described.map(withoutClearances),
  );

  function saysMore(other: Product, list: Product[]): boolean {
    const meant = meanings.get(other) ?? [];
    if (meant.length === 0 && new Set(list.map(({ key }) => key)).size > keys.length) return true;

    const same = meant.length > 0 ? meant.flatMap((key) => byKey.get(key) ?? []) : own;
    return other.spans.some(
      (span) => span.status === 'affected' && !same.some((one) => warnsOf(one, span)),
    );
  }

  const otherLists = foreign.flatMap((list) => {
    const more = list.filter((other) => nameOf(other.entry) && saysMore(other, list));
    const products = withinBudget(more.slice(0, MOST_PRODUCTS_OF_OTHERS).map(describeAsWarning));
    return more[0]
      ? {
          source: more[0].source,
          products,
          omitted: more.length - products.length,
        }
      : [];
  });
  return {
    affected,
    affectedSource: lead?.source ?? '',
    omittedProducts: own.length - affected.length,
    otherLists,
  };
}

/** Only what warns is left. */
export function withoutClearances(product: AffectedProduct): AffectedProduct {
  const { unknown, unaffected, others } = product;
  return {
    ...product,
    fixed: [],
    ends: [],
    unaffected: [],
    unknown: [...unknown, ...unaffected],
    others: others === 'affected' ? others : 'unknown',
  };
}

/** Many publishers repeat a product for each of its ranges. */
function productsOf({ source, affected }: Part): Product[] {
  const repeats = Map.groupBy(affected, ({ versions, ...product }) =>
    JSON.stringify([
      product,
      versions.some(({ version, lessThan }) => isCommit(version) || isCommit(lessThan)),
    ]),
  );

  return [...repeats.values()].flatMap((same) =>
    same.slice(0, 1).map((entry) => ({
      ...readEntries(same.flatMap(({ versions }) => versions)),
      defaultStatus: entry.defaultStatus,
      source,
      entry,
      key: nameKey(nameOf(entry)),
    })),
  );
}

function nameOf({ product, packageName }: ProductEntry): string {
  return product || packageName;
}

function namesSomething({ entry, spans }: Product): boolean {
  return nameOf(entry) !== '' || spans.length > 0;
}

/** Of the leading list's products, those that another list's product is by its name. */
function keysMeantBy({ key }: Product, keys: string[]): string[] {
  if (keys.includes(key)) return [key];
  return key ? keys.filter((own) => own.includes(key) || key.includes(own)) : [];
}

function mayBeSameBuild(a: ProductEntry, b: ProductEntry): boolean {
  const isOtherPackage = a.packageName && b.packageName && a.packageName !== b.packageName;
  const isEverywhere = [a, b].some(({ platforms }) =>
    platforms.every((one) => ALL_PLATFORMS.test(one)),
  );
  return !isOtherPackage && (isEverywhere || a.platforms.some((one) => b.platforms.includes(one)));
}

/**
 * A phrase is about the product that was named last before it. Where none was, it is about those
 * that list its end, or else about all.
 */
function attribute(
  statements: Statement[],
  text: string,
  products: Product[],
): (product: Product) => Range[] {
  const subjects = statements.map(({ range, index }) => {
    const lead = nameKey(text.slice(0, index));
    const endOf = ({ key }: Product): number =>
      key && lead.includes(key) ? lead.lastIndexOf(key) + key.length : -1;
    const last = Math.max(...products.map(endOf));

    const endsAlike = (product: Product): boolean =>
      product.spans.some(({ to }) => compare(to, range.to) === 0);
    const isAbout = (product: Product): boolean =>
      endsAlike(product) ||
      (last >= 0 ? endOf(product) === last : warnsOf(product, only(range.to)));
    const about = products.filter(isAbout);
    return { range, about: new Set(about.length > 0 ? about : products) };
  });
  return (product) => subjects.filter(({ about }) => about.has(product)).map(({ range }) => range);
}

/** The products that an analyst has to act on come first. */
function rankOf({ spans, defaultStatus, hasUnstated }: Product): number {
  if (spans.some(isInCommits)) return 1;
  const statuses = [defaultStatus, ...spans.map(({ status }) => status)];
  return hasUnstated || statuses.includes('affected') ? 0 : 2;
}

function describe(product: Product, evidence: Evidence): AffectedProduct {
  const { vendor, packageName, platforms } = product.entry;
  const name = nameOf(product.entry);
  const scope = [packageName === name ? '' : packageName, ...platforms].filter(
    (one) => one && !ALL_PLATFORMS.test(one),
  );

  // CISA writes names as CPE does: `backup_\&_replication`.
  const plain = (text: string): string =>
    text.includes(' ') || product.source !== 'CISA'
      ? text
      : text.replaceAll('\\', '').replaceAll('_', ' ');
  return {
    vendor: plain(vendor),
    product: plain(name),
    scope: truncate(scope.join(', '), 300),
    ...describeVersions(product, evidence),
  };
}

function describeAsWarning(product: Product): AffectedProduct {
  const alone = describe(product, { witnesses: [], calledAffected: [], calledFixed: [] });
  return { ...withoutClearances(alone), unknown: alone.unknown, doubts: [] };
}

function withinBudget(products: AffectedProduct[]): AffectedProduct[] {
  let size = 0;
  return products.filter((product) => {
    size += JSON.stringify(product).length;
    return size <= PRODUCTS_BUDGET;
  });
}
