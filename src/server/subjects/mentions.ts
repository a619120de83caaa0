// Records which subjects the news and the issues name.
import { sql } from 'kysely';
import type { NewsSubject, OtherReport } from '../../contract/news.ts';
import type { IssueSubject } from '../../lib/subjects.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf, rowsOf } from '../platform/db/rows-of.ts';
import { type Directory, isShown, linkTo, type Subject, withAliases } from './directory.ts';
import { type Recognised, recognise } from './recognise.ts';
import { loadDirectory } from './store.ts';

interface NewsText {
  id: number;
  title: string;
  summary: string;
  others: OtherReport[];
  publishedAt: Date;
}

interface PassageText {
  id: number;
  newsletterId: number;
  anchor: string;
  title: string;
  text: string;
}

/** By the id of the text. Positions count from the start of its title. */
export type Mentions = Map<number, Recognised[]>;

/** Of the items with `newsIds`, only the public `items` keep mentions. */
export async function recordNewsSubjects(
  db: Database,
  newsIds: number[],
  items: NewsText[],
): Promise<Mentions> {
  const directory = await loadDirectory(db);
  const wrong = await db
    .selectFrom('wrongMentions')
    .selectAll()
    .where('newsId', '=', anyOf(newsIds))
    .execute();

  const mentions: Mentions = new Map(
    items.map(({ id, title, summary, others }) => {
      const text = [title, summary, ...others.map(({ headline }) => headline)].join('\n');
      const struck = subjectsOf(
        directory,
        wrong.filter(({ newsId }) => newsId === id),
      );
      return [id, recognise(directory, text, struck)];
    }),
  );
  const rows = items.flatMap(({ id, publishedAt }) =>
    rowsFor(mentions, id).map((row) => ({ ...row, publishedAt })),
  );

  await db.deleteFrom('newsSubjects').where('newsId', '=', anyOf(newsIds)).execute();
  await sql`
    insert into news_subjects (news_id, subject, written, published_at)
    select * from ${rowsOf(rows, { id: 'integer', subject: 'text', written: 'text', publishedAt: 'timestamptz' })}
    on conflict do nothing
  `.execute(db);
  return mentions;
}

export async function recordPassageSubjects(
  db: Database,
  passages: PassageText[],
): Promise<Mentions> {
  if (passages.length === 0) return new Map();

  const directory = await loadDirectory(db);
  const wrong = await db
    .selectFrom('wrongMentions')
    .selectAll()
    .where('newsletterId', '=', anyOf([...new Set(passages.map((one) => one.newsletterId))]))
    .execute();

  const mentions: Mentions = new Map(
    passages.map(({ id, newsletterId, anchor, title, text }) => {
      const struck = subjectsOf(
        directory,
        wrong.filter(
          (mention) => mention.newsletterId === newsletterId && mention.anchor === anchor,
        ),
      );
      return [id, recognise(directory, `${title}\n${text}`, struck)];
    }),
  );
  const rows = passages.flatMap(({ id }) => rowsFor(mentions, id));

  await db
    .deleteFrom('passageSubjects')
    .where('passageId', '=', anyOf([...mentions.keys()]))
    .execute();
  await sql`
    insert into passage_subjects (passage_id, subject, written)
    select * from ${rowsOf(rows, { id: 'integer', subject: 'text', written: 'text' })}
  `.execute(db);
  return mentions;
}

/** By news id. */
export async function findNewsSubjects(
  db: Database,
  newsIds: number[],
): Promise<Map<number, NewsSubject[]>> {
  const rows = await db
    .selectFrom('newsSubjects')
    .select(['newsId as id', 'subject'])
    .where('newsId', '=', anyOf(newsIds))
    .execute();

  return byId(db, rows, withAliases);
}

/** By passage id. */
export async function findPassageSubjects(
  db: Database,
  passageIds: number[],
): Promise<Map<number, NewsSubject[]>> {
  const rows = await db
    .selectFrom('passageSubjects')
    .select(['passageId as id', 'subject'])
    .where('passageId', '=', anyOf(passageIds))
    .execute();

  return byId(db, rows, withAliases);
}

/** By issue id, and then by anchor. The issue's own title, summary and topics are at ''. */
export async function findIssueSubjects(
  db: Database,
  newsletterIds: number[],
): Promise<Map<number, Record<string, IssueSubject[]>>> {
  const rows = await db
    .selectFrom('passageSubjects')
    .innerJoin('passages', 'passages.id', 'passageId')
    .select(['passageId as id', 'subject', 'written', 'newsletterId', 'anchor'])
    .where('newsletterId', '=', anyOf(newsletterIds))
    .execute();
  const links = await byId(db, rows, (subject, { written }) => ({ ...linkTo(subject), written }));

  return new Map(
    [...Map.groupBy(rows, ({ newsletterId }) => newsletterId)].map(([newsletterId, own]) => [
      newsletterId,
      Object.fromEntries(own.map(({ id, anchor }) => [anchor, links.get(id) ?? []])),
    ]),
  );
}

/** What tells most comes first. */
const KIND_ORDER = ['actor', 'malware', 'product', 'vendor'];

async function byId<Row extends { id: number; subject: string }, Link>(
  db: Database,
  rows: Row[],
  toLink: (subject: Subject, row: Row) => Link,
): Promise<Map<number, Link[]>> {
  if (rows.length === 0) return new Map();

  const directory = await loadDirectory(db);
  const inOrder = ([a]: [Subject, Row], [b]: [Subject, Row]): number =>
    KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind) || a.slug.localeCompare(b.slug);

  function linksOf(own: Row[]): Link[] {
    const named = new Map(
      own.flatMap((row) => subjectsOf(directory, [row]).map((subject) => [subject, row] as const)),
    );
    return [...named].sort(inOrder).map(([subject, row]) => toLink(subject, row));
  }
  return new Map([...Map.groupBy(rows, ({ id }) => id)].map(([id, own]) => [id, linksOf(own)]));
}

function subjectsOf(directory: Directory, rows: { subject: string }[]): Subject[] {
  return [...new Set(rows.map(({ subject }) => directory.find(subject)).filter(isShown))];
}

function rowsFor(mentions: Mentions, id: number) {
  return (mentions.get(id) ?? []).map(({ subject, written }) => ({
    id,
    subject: subject.slug,
    written,
  }));
}
