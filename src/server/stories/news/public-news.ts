import { type RawBuilder, sql } from 'kysely';
import type { AdminNewsItem, NewsFilters, NewsItem } from '../../../contract/news.ts';
import type { Database } from '../../platform/db/database.ts';
import { newsMatching } from '../../search/news-matching.ts';
import { subjectCalled } from '../../subjects/look-up.ts';
import { loadDirectory } from '../../subjects/store.ts';
import { countNews, listNews, type NewsPage } from './queries.ts';

/** As long as the Desk's week. */
const TOP_DAYS = 7;

const IS_RECENT = sql<boolean>`news.published_at > (
  select max(published_at) - make_interval(days => ${TOP_DAYS}) from news where not hidden
)`;

export interface PublicNews {
  items: NewsItem[];
  /** How many pass the filters, on all pages. */
  total: number;
}

type Request = NewsFilters & NewsPage & { sort?: 'new' | 'top' | undefined };

/** What readers see. */
export async function listPublicNews(db: Database, request: Request): Promise<PublicNews> {
  const { limit, before, sort } = request;
  const subject = request.subject && (await slugCalled(db, request.subject));
  const where = passing({ ...request, subject });

  const rows =
    sort === 'top' ? await listTop(db, where, limit) : await listNews(db, { limit, before, where });
  return { items: rows.map(toPublic), total: await countNews(db, where) };
}

/** The days that the top stories come from, by the same ranking. */
export async function listWeeksNews(db: Database, limit: number): Promise<NewsItem[]> {
  const where = sql<boolean>`${passing({})} and ${IS_RECENT}`;
  return (await listNews(db, { limit, where, ranked: true })).map(toPublic);
}

/** The categories that public news has, the editor's own among them. */
export async function listCategories(db: Database): Promise<string[]> {
  const rows = await db
    .selectFrom('news')
    .select('category')
    .distinct()
    .where('hidden', '=', false)
    .execute();
  return rows.map(({ category }) => category).sort((a, b) => a.localeCompare(b, 'en'));
}

/**
 * The last days by the Desk's ranking, and older news only to fill the page. The days end at the
 * newest item, so that a pause in fetching leaves the front page as it was.
 */
async function listTop(
  db: Database,
  where: RawBuilder<boolean>,
  limit: number,
): Promise<AdminNewsItem[]> {
  const top = await listNews(db, { limit, where: sql`${where} and ${IS_RECENT}`, ranked: true });
  if (top.length === limit) return top;

  const older = sql<boolean>`${where} and not ${IS_RECENT}`;
  return [...top, ...(await listNews(db, { limit: limit - top.length, where: older }))];
}

/** An address may have a name, or the slug of a subject that has since been merged. */
async function slugCalled(db: Database, typed: string): Promise<string> {
  return subjectCalled(await loadDirectory(db), typed)?.slug ?? typed;
}

function passing({ q, severity, category, subject }: NewsFilters): RawBuilder<boolean> {
  const conditions = [sql`not news.hidden`];
  if (q) conditions.push(newsMatching(q));
  if (severity) conditions.push(sql`news.severity = lower(${severity})`);
  if (category) conditions.push(sql`lower(news.category) = lower(${category})`);
  if (subject) {
    conditions.push(sql`news.id in (select news_id from news_subjects where subject = ${subject})`);
  }

  return sql`${sql.join(conditions, sql` and `)}`;
}

/** Each field is named, so that nothing meant for the editor can slip through. */
function toPublic(item: AdminNewsItem): NewsItem {
  const { id, title, summary, source, sourceUrl, severity, category, createdAt } = item;
  const { severityReason, cves, otherOutlets, subjects } = item;

  return {
    ...{ id, title, summary, source, sourceUrl, severity, category, createdAt },
    ...{ severityReason, cves, otherOutlets, subjects },
  };
}
