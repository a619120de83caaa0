import { sql } from 'kysely';
import type {
  AdminSubject,
  ExploitedCve,
  SubjectMention,
  SubjectReference,
} from '../../contract/subjects.ts';
import { noonUtc } from '../../lib/dates.ts';
import { nameKey } from '../../lib/subjects.ts';
import { issuePath, safeUrl } from '../../lib/urls.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { passageOf } from '../search/highlight.ts';
import { type Directory, isThreat, linkTo, type Subject } from '../subjects/directory.ts';
import { recognise } from '../subjects/recognise.ts';
import { loadDirectory } from '../subjects/store.ts';

const MOST_PASSAGES = 100;
const MOST_NEWS = 20;
/** A threat's exploited CVEs are looked for in this many of its newest news items. */
const NEWS_WITH_CVES = 200;

/** Of a subject that was merged away, the survivor's. */
export async function subjectReference(
  db: Database,
  slug: string,
): Promise<SubjectReference | undefined> {
  const directory = await loadDirectory(db);
  const subject = directory.find(slug);
  if (!subject) return undefined;

  const vendor = directory.vendorOf(subject);
  const news = await inNews(db, subject);

  return {
    ...linkTo(subject),
    aliases: subject.names.slice(1).map(({ text }) => text),
    names: subject.names.map(({ text, sources }) => ({
      name: text,
      sources,
      sharedWith: directory
        .named(nameKey(text))
        .filter(
          (other) => other.subject !== subject && isThreat(other.subject) && isThreat(subject),
        )
        .map((other) => linkTo(other.subject)),
    })),
    vendor: vendor ? linkTo(vendor) : null,
    products: directory.productsOf(subject).map(linkTo),
    exploited: await (isThreat(subject)
      ? namedBeside(db, subject)
      : listedFor(db, directory, subject)),
    coverage: [...(await inIssues(db, subject)), ...news.slice(0, MOST_NEWS)],
    hasOlderNews: news.length > MOST_NEWS,
  };
}

export async function listWrongMentions(
  db: Database,
  slug: string,
): Promise<AdminSubject['wrongMentions']> {
  const directory = await loadDirectory(db);
  const { rows } = await sql<{
    subject: string;
    newsId: number | null;
    newsletterId: number;
    anchor: string;
    title: string;
  }>`
    select wrong.*, coalesce(news.title, nullif(passages.title, ''), newsletters.title) as title
    from wrong_mentions as wrong
    left join news on news.id = wrong.news_id
    left join newsletters on newsletters.id = wrong.newsletter_id
    left join passages on (passages.newsletter_id, passages.anchor) = (wrong.newsletter_id, wrong.anchor)
    order by title
  `.execute(db);

  return rows
    .filter(({ subject }) => directory.find(subject)?.slug === slug)
    .map(({ newsId, newsletterId, anchor, title }) => ({
      place: newsId ? { newsId } : { newsletterId, anchor },
      title,
    }));
}

async function inIssues(db: Database, { slug }: Subject): Promise<SubjectMention[]> {
  const passages = await db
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
    .limit(MOST_PASSAGES)
    .execute();

  // An issue's summary only announces what its story tells.
  const toldInStory = new Set(passages.filter(({ anchor }) => anchor).map(({ slug }) => slug));
  return passages
    .filter(({ anchor, slug }) => anchor || !toldInStory.has(slug))
    .map(({ newsletterId, anchor, ...passage }) => ({
      contentType: anchor ? 'topic' : 'newsletter',
      title: passage.title || passage.issueTitle,
      url: issuePath(passage.slug, anchor),
      publishedAt: noonUtc(passage.publicationDate),
      passage: around(passage.written, passage.text),
      severity: passage.severity ?? undefined,
      issueNumber: passage.issueNumber,
      place: { newsletterId, anchor },
    }));
}

async function inNews(db: Database, subject: Subject): Promise<SubjectMention[]> {
  const items = await db
    .selectFrom(newestOf(db, subject, MOST_NEWS + 1).as('named'))
    .innerJoin('news', 'news.id', 'named.newsId')
    .select(['id', 'title', 'summary', 'source', 'sourceUrl', 'severity', 'publishedAt', 'written'])
    .select('otherOutlets')
    .where('hidden', '=', false)
    .orderBy('publishedAt', 'desc')
    .orderBy('id', 'desc')
    .execute();

  return items.map(({ id, title, summary, written, ...item }) => {
    // Where only another outlet names the subject, its headline shows why the item is here.
    const isOwn = title.includes(written) || summary.includes(written);
    const other = isOwn
      ? undefined
      : item.otherOutlets.find(({ headline }) => headline.includes(written));

    return {
      contentType: 'news_item',
      title,
      url: safeUrl(item.sourceUrl) ?? '/news',
      publishedAt: item.publishedAt.toISOString(),
      passage: around(written, other ? `${other.name}: ${other.headline}` : summary),
      severity: item.severity,
      source: item.source,
      place: { newsId: id },
    };
  });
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

function around(written: string, text: string): SubjectMention['passage'] {
  const start = text.indexOf(written);
  return passageOf(text, start < 0 ? [] : [{ start, end: start + written.length, clause: 0 }]);
}

function selectExploited(db: Database) {
  return db
    .selectFrom('knownExploited')
    .select(['cveId as id', 'name', 'dateAdded'])
    .orderBy('dateAdded', 'desc')
    .orderBy('cveId', 'desc');
}

/** CISA's fields are free text, so the entries with a likely word are read as any text is. */
async function listedFor(
  db: Database,
  directory: Directory,
  subject: Subject,
): Promise<ExploitedCve[]> {
  const names = [subject, ...directory.productsOf(subject)].flatMap(({ names }) => names);
  const firstWords = (texts: string[]) =>
    anyOf([...new Set(texts.map((text) => text.toLowerCase().split(' ')[0] ?? ''))]);
  const own = firstWords(
    [...subject.names, ...(directory.vendorOf(subject)?.names ?? [])].map(({ text }) => text),
  );
  const all = firstWords(names.map(({ text }) => text));

  const entries = await selectExploited(db)
    .select(['vendor', 'product'])
    .where(
      sql<boolean>`lower(split_part(vendor, ' ', 1)) = ${own} or lower(split_part(product, ' ', 1)) = ${all}`,
    )
    .execute();

  const verdicts = new Map<string, boolean>();
  return entries.flatMap(({ vendor, product, ...entry }) => {
    const listing = `${vendor} ${product}`;
    if (!verdicts.has(listing))
      verdicts.set(listing, isListed(directory, subject, vendor, product));
    return verdicts.get(listing) ? entry : [];
  });
}

function isListed(
  directory: Directory,
  subject: Subject,
  vendor: string,
  product: string,
): boolean {
  const isVendor = directory.named(nameKey(vendor)).some((naming) => naming.subject === subject);
  // Each of a list of products is put after the vendor, as a sentence would.
  const text = product
    .split(/,? and |, /)
    .map((part) => `${vendor} ${part}`)
    .join('\n');
  return isVendor || recognise(directory, text).some((found) => found.subject === subject);
}

function namedBeside(db: Database, subject: Subject): Promise<ExploitedCve[]> {
  return selectExploited(db)
    .where(
      'cveId',
      'in',
      sql<string>`(
        select unnest(cves) from (${newestOf(db, subject, NEWS_WITH_CVES)}) as named
        join news on news.id = named.news_id
        union
        select cve_id from passage_subjects join cve_mentions using (passage_id)
        where subject = ${subject.slug}
      )`,
    )
    .execute();
}
