import { articleApi } from '../../contract/articles.ts';
import { fetchArticle, fetchPage, textOf } from '../articles/fetch-article.ts';
import { findArticles, findPages } from '../articles/store.ts';
import { implement } from '../platform/http/implement.ts';
import { followArticles } from '../stories/beat/provenance.ts';

export const articleRoutes = implement(articleApi, {
  'GET /api/admin/rss-items/:id/text': async ({ services, params: { id } }) =>
    textOf((await findArticles(services.db, [id])).get(id), 404),

  async 'POST /api/admin/rss-items/:id/text'({ services, params: { id } }) {
    const text = textOf(await fetchArticle(services, id), 422);
    await followArticles(services.db, [id], services.now());
    return text;
  },

  'GET /api/admin/articles': async ({ services, query: { url } }) =>
    textOf((await findPages(services.db, [url])).get(url), 404),

  'POST /api/admin/articles': async ({ services, body }) =>
    textOf(await fetchPage(services, body.url), 422),
});
