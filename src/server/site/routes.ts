import { router } from '../platform/http/router.ts';
import { catchUp } from './rebuilds.ts';
import { siteStatus } from './site-status.ts';

export const publishingRoutes = router();

publishingRoutes.get('/api/admin/site-status', async (c) => {
  // An editor who is watching shouldn't wait for the scheduled work to start a pending build.
  await catchUp(c.env.services);
  return c.json(await siteStatus(c.env.services));
});

publishingRoutes.post('/api/admin/site-status/retry', async (c) => {
  await catchUp(c.env.services, 'any');
  return c.json(await siteStatus(c.env.services));
});
