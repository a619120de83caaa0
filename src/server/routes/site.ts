import { siteApi } from '../../contract/site.ts';
import { implement } from '../platform/http/implement.ts';
import { catchUp, siteStatus } from '../site/rebuilds.ts';

export const siteRoutes = implement(siteApi, {
  async 'GET /api/admin/site-status'({ services }) {
    // An editor who is watching shouldn't wait for the scheduled work to start a pending build.
    await catchUp(services);
    return siteStatus(services);
  },

  async 'POST /api/admin/site-status/retry'({ services }) {
    await catchUp(services, 'any');
    return siteStatus(services);
  },
});
