import type { ArticleText } from '../../contract/articles.ts';
import { HttpError, notFound } from '../platform/http/errors.ts';
import type { Services } from '../platform/services.ts';
import { reportOfPage } from './page-report.ts';
import { type Page, readPage } from './read-page.ts';
import { findArticles, findPages, type StoredArticle, storePage } from './store.ts';

/** Fetches a report's page, and stores its article or why it has none. */
export async function fetchArticle(services: Services, reportId: number): Promise<StoredArticle> {
  const { db } = services;
  const report = await db
    .selectFrom('feedItems')
    .select(['link', 'title', 'feedId'])
    .where('id', '=', reportId)
    .executeTakeFirst();
  if (!report) throw notFound('Report');

  const stored = (await findArticles(db, [reportId])).get(reportId);
  if (!report.link) {
    if (stored) return stored;
    throw new HttpError(422, 'NO_ARTICLE', 'The feed gives no address for this report.');
  }

  const page = await readPage(services, report.link);
  if (stored && isBetter(stored, page.body.markdown)) return stored;

  // A saved link that could not be read at first has had only its address for a name.
  if (report.feedId === null && stored?.problem && !page.problem) {
    const { link: _, ...told } = reportOfPage(page, services.now());
    await db
      .updateTable('feedItems')
      .set({ ...told, digested: false })
      .where('id', '=', reportId)
      .execute();
  }

  const place = { reportId, url: report.link };
  return storePage(db, place, { ...page, title: page.title || report.title }, services.now());
}

/** The same for a page that no feed had. */
export async function fetchPage(services: Services, url: string): Promise<StoredArticle> {
  return keepPage(services, url, await readPage(services, url));
}

/** Stores it under that address, unless a better text is at hand. */
export async function keepPage(
  services: Services,
  url: string,
  page: Page,
): Promise<StoredArticle> {
  const stored = (await findPages(services.db, [url])).get(url);
  if (stored && isBetter(stored, page.body.markdown)) return stored;
  return storePage(services.db, { reportId: null, url }, page, services.now());
}

/** A text at hand is not given up for a failure, nor a feed's for less of the same. */
function isBetter({ origin, markdown }: StoredArticle, fetched: string): boolean {
  return markdown !== '' && (!fetched || (origin === 'feed' && markdown.length >= fetched.length));
}

/** The answer of a route: the article, or else why there is none. */
export function textOf(article: StoredArticle | undefined, problemStatus: 404 | 422): ArticleText {
  if (!article) throw new HttpError(404, 'NOT_FETCHED', 'The page has not been fetched yet.');

  const { title, markdown, links, origin, problem } = article;
  if (problem) throw new HttpError(problemStatus, problem.code, problem.message);
  return { title, markdown, origin, links: links.map(({ url }) => url) };
}
