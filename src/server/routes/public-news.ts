import { TOTAL_HEADER } from '../../contract/headers.ts';
import { type NewsItem, publicNewsApi } from '../../contract/news.ts';
import { cachePublicly } from '../platform/http/caching.ts';
import { implement } from '../platform/http/implement.ts';
import type { RequestContext } from '../platform/http/router.ts';
import { withTakes } from '../reference/takes.ts';
import { listCategories, listPublicNews, type PublicNews } from '../stories/news/public-news.ts';

const BULK_LIMIT = 500;
const PARAMETERS = ['limit', 'before', 'sort', 'q', 'severity', 'category', 'subject'];

export const publicNewsRoutes = implement(publicNewsApi, {
  async 'GET /api/news'({ services: { db }, query, c }) {
    return answer(c, await listPublicNews(db, query));
  },

  async 'GET /api/news/bulk'({ services: { db }, query, c }) {
    return answer(c, await listPublicNews(db, { ...query, limit: BULK_LIMIT }));
  },

  async 'GET /api/news/categories'({ services: { db }, c }) {
    const categories = await listCategories(db);

    cachePublicly(c, ['news']);
    return categories;
  },
});

function answer(c: RequestContext, { items, total }: PublicNews): Promise<NewsItem[]> {
  c.header(TOTAL_HEADER, String(total));
  cachePublicly(c, ['issues', 'news', 'vulnerabilities'], PARAMETERS);
  return withTakes(c.env.services.db, items);
}
