import { sql } from 'kysely';
import { HttpError } from '../platform/http/errors.ts';
import { router } from '../platform/http/router.ts';

export const healthRoutes = router();

healthRoutes.get('/api/health', async (c) => {
  const { db, site } = c.env.services;

  await sql`select 1`.execute(db);
  if (site.deployedVersion() === null) {
    throw new HttpError(503, 'SITE_NOT_BUILT', 'The site is being built for the first time.');
  }
  return c.json({ status: 'ok' });
});
