import { sql } from 'kysely';
import {
  type CoveredSubject,
  MAX_NAME_LENGTH,
  type SubjectMatch,
} from '../../contract/subjects.ts';
import { namesOfCountry } from '../../lib/countries.ts';
import { nameKey } from '../../lib/subjects.ts';
import type { Database } from '../platform/db/database.ts';
import { type Directory, isShown, linkTo, rightfulOwner, type Subject } from './directory.ts';
import { recognise } from './recognise.ts';
import { loadDirectory } from './store.ts';

const MOST_MATCHES = 10;

/** Whole names first, then those that start so, then those with a later word that does. */
export async function matchSubjects(db: Database, typed: string): Promise<SubjectMatch[]> {
  const key = nameKey(typed);
  if (!key) return [];

  const directory = await loadDirectory(db);
  const owner = subjectCalled(directory, typed);
  // "VMware vCenter Server 8" is no name, but has one in it.
  const named = recognise(directory, typed).map(({ subject }) => subject);

  function distanceOf(name: string): number {
    const whole = nameKey(name);
    if (!whole.includes(key)) return Infinity;
    if (whole.startsWith(key)) return whole === key ? 1 : 2;

    const words = name.split(/[ -]/);
    return words.some((_, first) => nameKey(words.slice(first).join('')).startsWith(key))
      ? 3
      : Infinity;
  }

  const matches = directory.living.filter(isShown).flatMap((subject) => {
    const distances = subject.names.map(({ text }) => distanceOf(text));
    const distance = Math.min(...distances);
    if (distance === Infinity) {
      const isMeant = namesWithVendor(directory, subject).some(
        ([vendor, whole]) => key.length > vendor.length && whole.startsWith(key),
      );
      if (!isMeant && !named.includes(subject)) return [];
      return {
        ...linkTo(subject),
        alias: undefined,
        distance: subject === owner ? 0 : subject.kind === 'vendor' ? 5 : 4,
      };
    }

    const index = distances.indexOf(distance);
    const alias = index > 0 ? subject.names[index]?.text : undefined;
    return { ...linkTo(subject), alias, distance: subject === owner ? 0 : distance };
  });

  // Among thousands of names, a reader most likely means one that the site has written about.
  const seen = await findMentioned(
    db,
    matches.map(({ slug }) => slug),
  );
  return matches
    .sort(
      (a, b) =>
        a.distance - b.distance ||
        Number(seen.has(b.slug)) - Number(seen.has(a.slug)) ||
        (a.alias ?? a.name).length - (b.alias ?? b.name).length,
    )
    .slice(0, MOST_MATCHES)
    .map(({ distance, ...match }) => match);
}

/** The subjects that published issues name, in the order of the alphabet. */
export async function listCoveredSubjects(db: Database): Promise<CoveredSubject[]> {
  const directory = await loadDirectory(db);
  const rows = await db
    .selectFrom('passageSubjects')
    .innerJoin('passages', 'passages.id', 'passageId')
    .select(['subject', sql<number>`count(distinct newsletter_id)::int`.as('issueCount')])
    .groupBy('subject')
    .execute();

  return rows
    .flatMap(({ subject: slug, issueCount }) => {
      const subject = directory.find(slug);
      return isShown(subject) && subject.slug === slug ? { ...linkTo(subject), issueCount } : [];
    })
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

/** By its slug, by a name that means only it, or by that after its vendor's: "Google Chrome". */
export function subjectCalled(directory: Directory, typed: string): Subject | undefined {
  const key = nameKey(typed);
  const subject =
    directory.find(typed) ??
    rightfulOwner(directory.named(key))?.subject ??
    [...Array(Math.min(key.length, MAX_NAME_LENGTH)).keys()]
      .flatMap((start) => directory.named(key.slice(start)))
      .map((naming) => naming.subject)
      .find((product) => namesWithVendor(directory, product).some(([, whole]) => whole === key));
  return isShown(subject) ? subject : undefined;
}

/** The `nameKey` of each vendor's name, and of that with one of the product's after it. */
function namesWithVendor(
  directory: Directory,
  product: Subject,
): [vendor: string, whole: string][] {
  return directory
    .vendorsOf(product)
    .flatMap(({ names }) => names.map(({ text }) => nameKey(text)))
    .flatMap((vendor) =>
      product.names.map(({ text }): [string, string] => [vendor, vendor + nameKey(text)]),
    );
}

/** What else a text may call the subject or country: its aliases, and a vendor's products. */
export async function otherNames(db: Database, typed: string): Promise<string[]> {
  const directory = await loadDirectory(db);
  const subject = subjectCalled(directory, typed);
  const names = subject
    ? [subject, ...directory.productsOf(subject)].flatMap(({ names }) => names)
    : [];

  return [
    ...namesOfCountry(typed),
    ...names.filter(({ ordinary }) => !ordinary).map(({ text }) => text),
  ];
}

async function findMentioned(db: Database, slugs: string[]): Promise<Set<string>> {
  const { rows } = await sql<{ slug: string }>`
    select slug from unnest(${slugs}::text[]) as slug
    where (select true from passage_subjects where subject = slug limit 1)
      or (select true from news_subjects where subject = slug limit 1)
  `.execute(db);
  return new Set(rows.map(({ slug }) => slug));
}
