import { TOTAL_HEADER } from '../../contract/headers.ts';
import { newsApi } from '../../contract/news.ts';
import { notFound } from '../platform/http/errors.ts';
import { implement } from '../platform/http/implement.ts';
import { editNews } from '../stories/editing.ts';
import { countNews, listNews, NOT_PUBLIC } from '../stories/news/queries.ts';
import { previewPromotion, promoteReports } from '../stories/waiting-reports.ts';

const PROCESSING_MS = 25_000;

export const newsRoutes = implement(newsApi, {
  async 'GET /api/admin/news'({ services: { db }, query, c }) {
    const where = query.only && NOT_PUBLIC[query.only];
    c.header(TOTAL_HEADER, String(await countNews(db, where)));
    return listNews(db, { ...query, where });
  },

  async 'PUT /api/admin/news/:id'({ services, params: { id }, body }) {
    await editNews(services, id, body);
    await services.purgeCache(['digests']);

    const [item] = await listNews(services.db, { id, limit: 1 });
    if (!item) throw notFound('News item');
    return item;
  },

  'GET /api/admin/rss-feeds/process': ({ services }) =>
    previewPromotion(services, Date.now() + PROCESSING_MS),

  'POST /api/admin/rss-feeds/process': ({ services }) =>
    promoteReports(services, Date.now() + PROCESSING_MS),
});
