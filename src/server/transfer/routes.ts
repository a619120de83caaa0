import * as z from 'zod';
import { MB } from '../../lib/bytes.ts';
import { MAX_ID, queryNumber } from '../../lib/fields.ts';
import { importBatchSchema } from '../../substack/import-batch.ts';
import { readJson, readQuery } from '../platform/http/input.ts';
import { router } from '../platform/http/router.ts';
import { importPosts } from './import-posts.ts';
import { markdownPage } from './markdown-export.ts';

const pageQuery = z.object({ after: queryNumber(0, MAX_ID).default(0) });

export const transferRoutes = router();

transferRoutes.post('/api/admin/import/substack', async (c) => {
  const batch = await readJson(c, importBatchSchema, 4 * MB);
  return c.json(await importPosts(c.env.services, batch));
});

transferRoutes.get('/api/admin/export/markdown', async (c) => {
  const { after } = readQuery(c, pageQuery);
  return c.json(await markdownPage(c.env.services.db, after));
});
