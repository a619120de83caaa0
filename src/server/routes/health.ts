import { healthApi } from '../../contract/site.ts';
import { ping } from '../platform/db/database.ts';
import { HttpError } from '../platform/http/errors.ts';
import { implement } from '../platform/http/implement.ts';

export const healthRoutes = implement(healthApi, {
  async 'GET /api/health'({ services: { db, site } }) {
    await ping(db);
    if (site.deployedVersion() === null) {
      throw new HttpError(503, 'SITE_NOT_BUILT', 'The site is being built for the first time.');
    }
    return { status: 'ok' };
  },
});
