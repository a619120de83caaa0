import { TOTAL_HEADER } from '../../../contract/headers.ts';
import { newsEditSchema, type ProcessResult } from '../../../contract/news.ts';
import { readId, readJson, readQuery } from '../../platform/http/input.ts';
import { router } from '../../platform/http/router.ts';
import { promoteReports } from '../waiting-reports.ts';
import { editNews } from './edit-news.ts';
import { pageSchema } from './public-routes.ts';
import { countNews, listNews } from './queries.ts';

const PROCESSING_MS = 25_000;

export const newsAdminRoutes = router();

newsAdminRoutes.get('/api/admin/news', async (c) => {
  const { db } = c.env.services;
  const page = readQuery(c, pageSchema);

  c.header(TOTAL_HEADER, String(await countNews(db)));
  return c.json(await listNews(db, page));
});

newsAdminRoutes.put('/api/admin/news/:id', async (c) => {
  const { services } = c.env;
  const id = readId(c);
  const edit = await readJson(c, newsEditSchema);

  await editNews(services, id, edit);

  const [item] = await listNews(services.db, { id, limit: 1 });
  return c.json(item);
});

newsAdminRoutes.post('/api/admin/rss-feeds/process', async (c) => {
  const { services } = c.env;

  const { items, news } = await promoteReports(services, Date.now() + PROCESSING_MS);
  const { remaining } = await services.db
    .selectFrom('feedItems')
    .select((eb) => eb.fn.countAll<number>().as('remaining'))
    .where('processed', '=', false)
    .executeTakeFirstOrThrow();

  return c.json({ processed: items, news, remaining } satisfies ProcessResult);
});
