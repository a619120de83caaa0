import { articleApi } from '../../contract/articles.ts';
import { fetchArticle, fetchPage, textOf } from '../articles/fetch-article.ts';
import { findArticles, findPages } from '../articles/store.ts';
import { implement } from '../platform/http/implement.ts';

export const articleRoutes = implement(articleApi, {
  'GET /api/admin/rss-items/:id/text': async ({ services, params: { id } }) =>
    textOf((await findArticles(services.db, [id])).get(id), 404),

  'POST /api/admin/rss-items/:id/text': async ({ services, params }) =>
    textOf(await fetchArticle(services, params.id), 422),

  'GET /api/admin/articles': async ({ services, query: { url } }) =>
    textOf((await findPages(services.db, [url])).get(url), 404),

  'POST /api/admin/articles': async ({ services, body }) =>
    textOf(await fetchPage(services, body.url), 422),
});
