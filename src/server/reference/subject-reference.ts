import { sql } from 'kysely';
import type { AdminSubject, SubjectMention, SubjectReference } from '../../contract/subjects.ts';
import type { Take } from '../../contract/take.ts';
import { noonUtc } from '../../lib/dates.ts';
import { isThreat, nameKey } from '../../lib/subjects.ts';
import { issuePath, safeUrl } from '../../lib/urls.ts';
import type { Database } from '../platform/db/database.ts';
import { passageOf } from '../search/highlight.ts';
import { type Directory, isShown, linkTo, type Subject } from '../subjects/directory.ts';
import { loadDirectory } from '../subjects/store.ts';
import { subjectsOfFlaw } from './flaw-subjects.ts';
import { MOST_NEWS, readSubjectRows, type SubjectRows, withoutSummaries } from './subject-rows.ts';
import { takeOn } from './takes.ts';

export async function subjectReference(
  db: Database,
  directory: Directory,
  subject: Subject,
): Promise<SubjectReference> {
  const vendor = directory.vendorOf(subject);
  const rows = await readSubjectRows(db, directory, subject);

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
        .map((other) => other.subject)
        .filter(isShown)
        .map(linkTo),
    })),
    vendor: isShown(vendor) ? linkTo(vendor) : null,
    products: directory.productsOf(subject).filter(isShown).map(linkTo),
    exploited: exploitedOf(directory, subject, rows).map(({ id, name, dateAdded }) => ({
      id,
      name,
      dateAdded,
    })),
    coverage: [...inIssues(rows), ...inNews(rows)],
    hasOlderNews: rows.news.length > MOST_NEWS,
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

export function takeIn(passage: SubjectRows['passages'][number]): Take | undefined {
  const { title, issueTitle, written } = passage;
  return takeOn((words) => words.includes(written), { ...passage, title: title || issueTitle });
}

function inIssues({ passages }: SubjectRows): SubjectMention[] {
  return withoutSummaries(passages).map((passage) => {
    const { newsletterId, anchor } = passage;
    return {
      contentType: anchor ? 'topic' : 'newsletter',
      title: passage.title || passage.issueTitle,
      url: issuePath(passage.slug, anchor),
      publishedAt: noonUtc(passage.publicationDate),
      passage: around(passage.written, passage.text),
      severity: passage.severity ?? undefined,
      issueNumber: passage.issueNumber,
      take: takeIn(passage),
      place: { newsletterId, anchor },
    };
  });
}

function inNews({ news }: SubjectRows): SubjectMention[] {
  return news.slice(0, MOST_NEWS).map(({ id, title, summary, written, ...item }) => {
    // Where only another outlet names the subject, its headline shows why the item is here.
    const isOwn = title.includes(written) || summary.includes(written);
    const other = isOwn
      ? undefined
      : item.otherOutlets.find(({ headline }) => headline.includes(written));

    return {
      contentType: 'news_item',
      title,
      url: safeUrl(item.sourceUrl) ?? '/news',
      publishedAt: new Date(item.publishedAt).toISOString(),
      passage: around(written, other ? `${other.name}: ${other.headline}` : summary),
      severity: item.severity,
      source: item.source,
      place: { newsId: id },
    };
  });
}

function around(written: string, text: string): SubjectMention['passage'] {
  const start = text.indexOf(written);
  return passageOf(text, start < 0 ? [] : [{ start, end: start + written.length, clause: 0 }]);
}

/** Those of the likely entries that are the subject's. A vendor's hundreds name few products. */
export function exploitedOf(
  directory: Directory,
  subject: Subject,
  { entries }: SubjectRows,
): SubjectRows['entries'] {
  if (isThreat(subject)) return entries;
  const verdicts = new Map<string, boolean>();

  return entries.filter((entry) => {
    const listing = `${entry.vendor} ${entry.product} ${entry.description}`;
    const verdict = verdicts.get(listing) ?? subjectsOfFlaw(directory, entry).includes(subject);
    verdicts.set(listing, verdict);
    return verdict;
  });
}
