// What a subject's page shows of issues, news and CISA's catalogue, read in one round trip.
import { CamelCasePlugin, sql } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { type Directory, isThreat, type Subject } from '../subjects/directory.ts';

export const MOST_NEWS = 20;
const MOST_PASSAGES = 100;
/** A threat's exploited CVEs are looked for in this many of its newest news items. */
const NEWS_WITH_CVES = 200;

/** The database's own plugin leaves the keys within JSON alone. */
const NESTED_NAMES = new CamelCasePlugin();

export type SubjectRows = Awaited<ReturnType<typeof readSubjectRows>>;

/** `news` has one item more than is shown, if there is one. */
export function readSubjectRows(db: Database, directory: Directory, subject: Subject) {
  const entries = db
    .selectFrom('knownExploited')
    .select(['cveId as id', 'name', 'dateAdded', 'vendor', 'product'])
    .where(isThreat(subject) ? isNamedBeside(db, subject) : hasLikelyWord(directory, subject))
    .orderBy('dateAdded', 'desc')
    .orderBy('cveId', 'desc');

  return db
    .selectNoFrom([
      jsonArrayFrom(selectPassages(db, subject)).as('passages'),
      jsonArrayFrom(selectNews(db, subject)).as('news'),
      jsonArrayFrom(entries).as('entries'),
    ])
    .withPlugin(NESTED_NAMES)
    .executeTakeFirstOrThrow();
}

function selectPassages(db: Database, { slug }: Subject) {
  return db
    .selectFrom('passageSubjects')
    .innerJoin('passages', 'passages.id', 'passageId')
    .innerJoin('newsletters', 'newsletters.id', 'newsletterId')
    .select([
      'newsletterId',
      'slug',
      'issueNumber',
      'publicationDate',
      'newsletters.title as issueTitle',
    ])
    .select(['anchor', 'passages.title', 'severity', 'written'])
    .select(sql<string>`substr(text, greatest(1, strpos(text, written) - 200), 700)`.as('text'))
    .where('subject', '=', slug)
    .where('status', '=', 'published')
    .orderBy('publicationDate', 'desc')
    .orderBy('issueNumber', 'desc')
    .orderBy('position')
    .limit(MOST_PASSAGES);
}

function selectNews(db: Database, subject: Subject) {
  return db
    .selectFrom(newestOf(db, subject, MOST_NEWS + 1).as('named'))
    .innerJoin('news', 'news.id', 'named.newsId')
    .select(['id', 'title', 'summary', 'source', 'sourceUrl', 'severity', 'publishedAt', 'written'])
    .select('otherOutlets')
    .where('hidden', '=', false)
    .orderBy('publishedAt', 'desc')
    .orderBy('id', 'desc');
}

function newestOf(db: Database, { slug }: Subject, limit: number) {
  return db
    .selectFrom('newsSubjects')
    .select(['newsId', 'written'])
    .where('subject', '=', slug)
    .orderBy('publishedAt', 'desc')
    .orderBy('newsId', 'desc')
    .limit(limit);
}

function hasLikelyWord(directory: Directory, subject: Subject) {
  const firstWords = (subjects: Subject[]) => {
    const names = subjects.flatMap(({ names }) => names);
    return anyOf([...new Set(names.map(({ text }) => text.toLowerCase().split(' ')[0] ?? ''))]);
  };
  const vendors = firstWords([subject, directory.vendorOf(subject) ?? subject]);
  const products = firstWords([subject, ...directory.productsOf(subject)]);

  return sql<boolean>`(
    lower(split_part(vendor, ' ', 1)) = ${vendors} or lower(split_part(product, ' ', 1)) = ${products}
  )`;
}

function isNamedBeside(db: Database, subject: Subject) {
  return sql<boolean>`cve_id in (
    select unnest(cves) from (${newestOf(db, subject, NEWS_WITH_CVES)}) as named
    join news on news.id = named.news_id
    union
    select cve_id from passage_subjects join cve_mentions using (passage_id)
    where subject = ${subject.slug}
  )`;
}
