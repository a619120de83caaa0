import * as z from 'zod';
import { TOTAL_HEADER } from '../../../contract/headers.ts';
import { MAX_ID, queryNumber } from '../../../lib/fields.ts';
import { cachePublicly } from '../../platform/http/caching.ts';
import { readQuery } from '../../platform/http/input.ts';
import { router } from '../../platform/http/router.ts';
import { countNews, listPublicNews } from './queries.ts';

const MAX_LIMIT = 100;

export const pageSchema = z.object({
  limit: queryNumber(1)
    .transform((limit) => Math.min(limit, MAX_LIMIT))
    .default(40),
  before: queryNumber(1, MAX_ID).optional(),
});

export const newsPublicRoutes = router();

newsPublicRoutes.get('/api/news', async (c) => {
  const { db } = c.env.services;
  const page = readQuery(c, pageSchema);

  const items = await listPublicNews(db, page);
  c.header(TOTAL_HEADER, String(await countNews(db, { publicOnly: true })));

  cachePublicly(c, ['news', 'vulnerabilities'], ['limit', 'before']);
  return c.json(items);
});
