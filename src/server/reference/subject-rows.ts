// What a subject's page shows of issues, news and CISA's catalogue, read in one round trip.

import { CamelCasePlugin, type RawBuilder, sql } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { TAKEAWAYS_ANCHOR } from '../../document/blocks/templates.ts';
import { isThreat } from '../../lib/subjects.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { termsMatching } from '../search/news-matching.ts';
import type { Directory, Subject } from '../subjects/directory.ts';
import { SEVERAL_PRODUCTS } from './flaw-subjects.ts';

export const MOST_NEWS = 20;
const MOST_PASSAGES = 100;
/** A threat's exploited CVEs are looked for in this many of its newest news items. */
const NEWS_WITH_CVES = 200;

/** The database's own plugin leaves the keys within JSON alone. */
const NESTED_NAMES = new CamelCasePlugin();

export type SubjectRows = Awaited<ReturnType<typeof readRows>>;

/** `news` has one item more than is shown, if there is one. */
export function readSubjectRows(db: Database, directory: Directory, subject: Subject) {
  return readRows(db, {
    passages: sql`select passage_id, written from passage_subjects where subject = ${subject.slug}`,
    news: sql`${newestOf(db, subject, MOST_NEWS + 1)}`,
    isEntry: isThreat(subject) ? isNamedBeside(db, subject) : hasLikelyWord(directory, subject),
  });
}

/** The same for words that are no subject's name. */
export function readWordRows(db: Database, words: string): Promise<SubjectRows> {
  const isMatch = termsMatching(words, { wholeWords: true });
  const spaced = (text: RawBuilder<string>) =>
    sql`' ' || regexp_replace(lower(${text}), '\\W+', ' ', 'g') || ' '`;

  return readRows(db, {
    passages: sql`select distinct passage_id, ${words}::text as written from search_passages where ${isMatch}`,
    news: sql`
      select distinct news_id, ${words}::text as written, published_at from search_news where ${isMatch}
      order by published_at desc limit ${MOST_NEWS}
    `,
    isEntry: sql`strpos(${spaced(sql`concat_ws(' ', vendor, product, cve_id)`)}, ${spaced(sql`${words}::text`)}) > 0`,
  });
}

/** An issue's summary only announces what its story tells. */
export function withoutSummaries<Passage extends { slug: string; anchor: string }>(
  passages: Passage[],
): Passage[] {
  const toldInStory = new Set(passages.filter(({ anchor }) => anchor).map(({ slug }) => slug));
  return passages.filter(({ anchor, slug }) => anchor || !toldInStory.has(slug));
}

interface Naming {
  passages: RawBuilder<{ passageId: number; written: string }>;
  news: RawBuilder<{ newsId: number; written: string }>;
  isEntry: RawBuilder<boolean>;
}

function readRows(db: Database, { passages, news, isEntry }: Naming) {
  const description = sql<string>`case when starts_with(product, ${SEVERAL_PRODUCTS}) then description else '' end`;
  const entries = db
    .selectFrom('knownExploited')
    .select(['cveId as id', 'name', 'dateAdded', 'dueDate', 'vendor', 'product'])
    .select(description.as('description'))
    .where(isEntry)
    .orderBy('dateAdded', 'desc')
    .orderBy('cveId', 'desc');

  return db
    .selectNoFrom([
      jsonArrayFrom(selectPassages(db, passages)).as('passages'),
      jsonArrayFrom(selectNews(db, news)).as('news'),
      jsonArrayFrom(entries).as('entries'),
    ])
    .withPlugin(NESTED_NAMES)
    .executeTakeFirstOrThrow();
}

function selectPassages(db: Database, named: Naming['passages']) {
  // Of a long text, its start and the part around the name.
  const text = sql<string>`case when strpos(text, written) < 1000 then left(text, 1500)
    else left(text, 600) || chr(10) || substr(text, strpos(text, written) - 300, 900) end`;

  return db
    .selectFrom(sql<{ passageId: number; written: string }>`(${named})`.as('named'))
    .innerJoin('passages', 'passages.id', 'passageId')
    .innerJoin('newsletters', 'newsletters.id', 'newsletterId')
    .select(['newsletterId', 'slug', 'firstSlug', 'issueNumber', 'newsletters.title as issueTitle'])
    .select(['publicationDate', 'firstPublishedAt'])
    .select(['anchor', 'passages.title', 'passages.kind', 'severity', 'written', 'comment'])
    .select(text.as('text'))
    .where('status', '=', 'published')
    .orderBy('publicationDate', 'desc')
    .orderBy('issueNumber', 'desc')
    .orderBy('position')
    .limit(MOST_PASSAGES);
}

function selectNews(db: Database, named: Naming['news']) {
  return db
    .selectFrom(sql<{ newsId: number; written: string }>`(${named})`.as('named'))
    .innerJoin('news', 'news.id', 'named.newsId')
    .select([
      'id',
      'title',
      'summary',
      'source',
      'sourceUrl',
      'severity',
      'news.publishedAt',
      'written',
    ])
    .select('otherOutlets')
    .where('hidden', '=', false)
    .orderBy('news.publishedAt', 'desc')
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
  const vendors = firstWords([
    subject,
    ...directory.vendorsOf(subject),
    ...directory.productsOf(subject).filter(({ kind }) => kind === 'vendor'),
  ]);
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
    join passages on passages.id = passage_id
    -- An issue's summary and its takeaways speak of all its stories.
    where subject = ${subject.slug} and anchor not in ('', ${TAKEAWAYS_ANCHOR})
      -- So may a section, a line for each, unless its heading names one of the two.
      and (kind = 'story' or strpos(title, written) > 0 or strpos(title, cve_id) > 0 or exists (
        select from string_to_table(text, chr(10)) as line
        where strpos(line, written) > 0 and strpos(line, split_part(cve_id, '-', 3)) > 0
      ))
  )`;
}
