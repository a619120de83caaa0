// Makes subjects of the vendor and product fields of KEV and CVE records, which are free text.
import { MAX_NAME_LENGTH, wordsOfName } from '../../contract/subjects.ts';
import { slugify } from '../../lib/slug.ts';
import { isThreat, type NameSource, nameKey, type SubjectKind } from '../../lib/subjects.ts';
import { foldWhitespace } from '../../lib/text.ts';
import type { Directory, Name, Subject } from './directory.ts';
import { isEverydayWord, isOrdinary } from './ordinary.ts';

export interface Listing {
  vendor: string;
  product: string;
}

const NOBODY = /^(?:n\/?a|none|unknown|unspecified|other|various|multiple\b.*|npm package)$/i;
const LEGAL_FORM =
  /(?:,? (?:Inc|Corp|Corporation|Ltd|Limited|LLC|GmbH|AG|Co|K\.K|Software|Systems|Networks|Technologies|Platforms|Labs|Project|Foundation|Group|Electronics)\.?)+$/i;

/** What a product is, as opposed to what it is called. */
const KIND_OF_THING =
  /^(?:and|appliances?|applications?|cameras?|chipsets?|cli|client|cms|core|desktop|devices?|editions?|enterprise|firewalls?|firmware|framework|frontend|gateways?|ip|kernel|mobile|multiple|os|platform|plugin|products?|routers?|runtime|sdk|series|servers?|software|standard|switches|tools|ui|vpn|web|webmail)$/i;

const MOST_WORDS = 4;
/** A longer list is one of model numbers. */
const MOST_PRODUCTS_IN_A_FIELD = 4;

/** Adds the vendors and products that the directory lacks to it, and returns them. */
export function addListings(
  directory: Directory,
  listings: Listing[],
  source: NameSource,
): Subject[] {
  const added: Subject[] = [];

  function add(
    kind: SubjectKind,
    vendor: string | null,
    [name, ...aliases]: Name[],
  ): Subject | undefined {
    const slug = slugOf(name?.text ?? '');
    // The slug of a subject that the editor renamed or merged is still known.
    if (!name || !slug || directory.find(slug)) return directory.find(slug);

    const subject: Subject = { slug, kind, vendor, names: [name, ...aliases], mergedInto: null };
    directory.add(subject);
    added.push(subject);
    return subject;
  }

  const named = (text: string, ordinary = isOrdinary(text)): Name => ({
    text,
    sources: [source],
    ordinary,
  });

  /** "Array Networks" stays whole. "TP-Link" and "Craft CMS" are names, though their words are none. */
  function asVendor(names: string[]): Name[] {
    const telling = names.filter((name) => !isOrdinary(name) || /[ -]/.test(name));
    return (telling.length > 0 ? telling : names).map((name) =>
      named(name, isOrdinary(name) && !/-|\b[A-Z]{2,} | [A-Z]{2,}\b/.test(name)),
    );
  }

  // Short names first, so that "Chromium V8" is known to be Chromium.
  for (const listing of listings.toSorted((a, b) => a.product.length - b.product.length)) {
    const vendorNames = namesOfVendor(listing.vendor);
    const vendor =
      vendorNames.map((name) => known(directory, name)).find(Boolean) ??
      add('vendor', null, asVendor(vendorNames));
    if (vendor?.kind !== 'vendor') continue;

    const vendorName = vendor.names[0].text;
    for (const [name = '', ...acronyms] of namesOfProducts(listing.product, [
      ...vendorNames,
      vendorName,
    ])) {
      if (isKnownProduct(directory, vendor, name)) continue;

      // "Exchange" is known as "Microsoft Exchange".
      const full = isOrdinary(name) ? [named(`${vendorName} ${name}`, false)] : [];
      add('product', vendor.slug, [
        ...full,
        // Nobody writes "N-central" and means anything else.
        named(name, isOrdinary(name) && !/^[A-Z]-\p{L}{3}/u.test(name)),
        ...acronyms.filter((text) => !isEverydayWord(text)).map((text) => named(text, true)),
      ]);
    }
  }
  return added;
}

export function slugOf(name: string): string {
  return slugify(name.replaceAll('+', ' plus '));
}

function known(directory: Directory, name: string): Subject | undefined {
  return directory.named(nameKey(name)).find(({ subject }) => !isThreat(subject))?.subject;
}

/** Whether the name, or the start of it, is the vendor's product or another subject altogether. */
function isKnownProduct(directory: Directory, vendor: Subject, name: string): boolean {
  const words = wordsOfName(name);
  return words.some((_, last) =>
    directory
      .named(nameKey(words.slice(0, last + 1).join('')))
      .some(({ subject, name }) => directory.vendorOf(subject) === vendor || !name.ordinary),
  );
}

/** "Hewlett Packard Enterprise (HPE)" has two, and so has "Trend Micro, Inc.". */
function namesOfVendor(field: string): string[] {
  const [name = '', ...acronyms] = withAcronym(field);
  if (NOBODY.test(name) || / and /.test(name)) return [];

  return [...new Set([name.replace(LEGAL_FORM, ''), name, ...acronyms])].filter(isName);
}

/** Each product of the field, with its acronym if it has one. */
function namesOfProducts(field: string, vendorNames: string[]): string[][] {
  const parts = foldWhitespace(field.slice(0, 500)).split(/,? and |, | \/ /);
  if (parts.length > MOST_PRODUCTS_IN_A_FIELD) return [];

  return parts.flatMap((part) => {
    const [whole = '', ...acronyms] = withAcronym(part);
    const vendor = vendorNames.find((name) =>
      `${whole} `.toLowerCase().startsWith(`${name.toLowerCase()} `),
    );

    const words = whole.slice(vendor?.length).trim().split(' ');
    const name = words
      .slice(0, words.findLastIndex((word) => !KIND_OF_THING.test(word) && !/^\d+$/.test(word)) + 1)
      .join(' ');
    // One everyday word that was cut from "SQL Server" or "Backup and Recovery" names nothing.
    const isFragment =
      !name.includes(' ') && isOrdinary(name) && (parts.length > 1 || words.length > 1);
    const chosen = isFragment ? (words.length > 1 && name ? words.join(' ') : '') : name;

    return isName(chosen) && !NOBODY.test(chosen) ? [[chosen, ...acronyms]] : [];
  });
}

function withAcronym(field: string): string[] {
  const text = foldWhitespace(field.slice(0, 500));
  const acronym = /\(([A-Z][A-Z\d]{2,5})\)$/.exec(text)?.[1];
  return [foldWhitespace(text.replace(/\([^()]*\)/g, '')), ...(acronym ? [acronym] : [])];
}

function isName(text: string): boolean {
  return (
    /^[\p{L}\p{N}][\p{L}\p{N} &+./_'!,:-]+$/u.test(text) &&
    /\p{L}/u.test(text) &&
    text.length <= MAX_NAME_LENGTH &&
    wordsOfName(text).length <= MOST_WORDS
  );
}
