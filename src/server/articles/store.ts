import { sql } from 'kysely';
import { ARTICLES_KEPT_DAYS, type Article, type ArticleProblem } from '../../contract/articles.ts';
import { MB } from '../../lib/bytes.ts';
import { after, DAY } from '../../lib/dates.ts';
import type { StoredReport } from '../feeds/store-reports.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf, rowsOf } from '../platform/db/rows-of.ts';
import type { ArticleBody } from './article-body.ts';
import { feedArticleOf } from './feed-article.ts';
import type { Page } from './read-page.ts';

/** With a problem, it has no text. */
export interface StoredArticle extends Article {
  url: string | null;
  problem: ArticleProblem | null;
}

interface NewArticle extends Omit<StoredArticle, keyof ArticleBody>, ArticleBody {
  reportId: number | null;
  textHash: string | null;
}

/** Of one fetch. The reports beyond it get their pages when they are opened. */
const MAX_MARKUP = 2 * MB;

const COLUMNS = ['url', 'origin', 'title', 'markdown', 'links', 'problem'] as const;

/** By report. One that was never fetched is missing. */
export async function findArticles(
  db: Database,
  reportIds: number[],
): Promise<Map<number, StoredArticle>> {
  if (reportIds.length === 0) return new Map();

  const rows = await db
    .selectFrom('articles')
    .select(['reportId', ...COLUMNS])
    .where('reportId', '=', anyOf(reportIds))
    .$narrowType<{ reportId: number }>()
    .execute();
  return new Map(rows.map(({ reportId, ...article }) => [reportId, article]));
}

/** The pages that were fetched by their address alone, such as primary sources. */
export async function findPages(db: Database, urls: string[]): Promise<Map<string, StoredArticle>> {
  if (urls.length === 0) return new Map();

  const rows = await db
    .selectFrom('articles')
    .select(COLUMNS)
    .where('reportId', 'is', null)
    .where('url', '=', anyOf(urls))
    .$narrowType<{ url: string }>()
    .execute();
  return new Map(rows.map((page) => [page.url, page]));
}

/** Stores the whole texts that are new or were edited, and returns the ids of their reports. */
export async function storeFeedArticles(
  trx: Database,
  reports: StoredReport[],
  now: Date,
): Promise<number[]> {
  const whole = reports.filter(({ wholeText }) => wholeText);
  const wanted = await findWanted(trx, whole, now);
  let room = MAX_MARKUP;

  const articles = whole
    .filter(({ id }) => wanted.has(id))
    .sort((a, b) => +b.publishedAt - +a.publishedAt)
    .flatMap(({ id, title, link, wholeText }): NewArticle | [] => {
      room -= wholeText?.markup.length ?? 0;
      if (!wholeText || room < 0) return [];

      const body = feedArticleOf(wholeText.markup, link);
      if (!body?.markdown) return [];

      const textHash = wholeText.hash;
      return { ...body, reportId: id, url: link, title, origin: 'feed', problem: null, textHash };
    });

  await writeArticles(trx, articles, now);
  return articles.flatMap(({ reportId }) => reportId ?? []);
}

/** An article that was pruned stays away, though its feed may list it for years. */
async function findWanted(db: Database, reports: StoredReport[], now: Date): Promise<Set<number>> {
  if (reports.every(({ isNew }) => isNew)) return new Set(reports.map(({ id }) => id));

  const hashes = reports.map(({ id, wholeText }) => ({ id, hash: wholeText?.hash }));
  const { rows } = await sql<{ id: number }>`
    select given.id from ${rowsOf(hashes, { id: 'integer', hash: 'text' })}
    join feed_items on feed_items.id = given.id
    left join articles on report_id = given.id
    where case
      when articles.id is null then first_seen_at > ${after(now, -ARTICLES_KEPT_DAYS * DAY)}
      else problem is not null or (origin = 'feed' and text_hash <> given.hash)
    end
  `.execute(db);
  return new Set(rows.map(({ id }) => id));
}

/** A page as the article of a report, or under its address alone. */
export async function storePage(
  db: Database,
  place: { reportId: number | null; url: string },
  { title, body, problem }: Pick<Page, 'title' | 'body' | 'problem'>,
  now: Date,
): Promise<StoredArticle> {
  const { markdown, links, text } = body;
  const article = { url: place.url, origin: 'page', title, markdown, links, problem } as const;

  await writeArticles(db, [{ ...article, ...place, text, textHash: null }], now);
  return article;
}

async function writeArticles(db: Database, articles: NewArticle[], now: Date): Promise<void> {
  if (articles.length === 0) return;

  const rows = articles.map((article) => ({ ...article, words: distinctWords(article) }));
  const key = rows[0]?.reportId ? sql`(report_id)` : sql`(md5(url)) where report_id is null`;

  await sql`
    with sent as (
      select * from ${rowsOf(rows, {
        reportId: 'integer',
        url: 'text',
        origin: 'text',
        title: 'text',
        markdown: 'text',
        links: 'jsonb',
        problem: 'jsonb',
        textHash: 'text',
        words: 'text',
      })}
    ), written as (
      insert into articles
        (report_id, url, origin, title, markdown, links, problem, text_hash, stored_at)
      select report_id, url, origin, title, markdown, links, problem, text_hash, ${now} from sent
      on conflict ${key} do update set
        (url, origin, title, markdown, links, problem, text_hash, stored_at) = (
          excluded.url, excluded.origin, excluded.title, excluded.markdown, excluded.links,
          excluded.problem, excluded.text_hash, excluded.stored_at
        )
    )
    insert into article_words (report_id, words)
    select report_id, words from sent where report_id is not null
    on conflict (report_id) do update set words = excluded.words
  `.execute(db);
}

function distinctWords({ title, text }: NewArticle): string {
  return [...new Set(`${title} ${text}`.toLowerCase().split(/\s+/))].join(' ');
}
