import { TOTAL_HEADER } from '../../contract/headers.ts';
import { publicNewsApi } from '../../contract/news.ts';
import { cachePublicly } from '../platform/http/caching.ts';
import { implement } from '../platform/http/implement.ts';
import { countNews, listPublicNews } from '../stories/news/queries.ts';

export const publicNewsRoutes = implement(publicNewsApi, {
  async 'GET /api/news'({ services: { db }, query, c }) {
    const items = await listPublicNews(db, query);
    c.header(TOTAL_HEADER, String(await countNews(db, { publicOnly: true })));

    cachePublicly(c, ['news', 'vulnerabilities'], ['limit', 'before']);
    return items;
  },
});
