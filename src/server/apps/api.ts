import { newsletterPublicRoutes } from '../issues/public-routes.ts';
import { createApp } from '../platform/http/create-app.ts';
import { router } from '../platform/http/router.ts';
import { coverageRoutes } from '../reference/routes.ts';
import { healthRoutes } from '../site/health-routes.ts';
import { newsPublicRoutes } from '../stories/news/public-routes.ts';

// Most of the server's code is the editor's, and a reader's cold start shouldn't wait for it.
const toAdminApp = router().all('/api/admin/*', async (c) => {
  const { adminApp } = await import('./admin.ts');
  return adminApp.fetch(c.req.raw, c.env);
});

/** Everything under /api/ but search and tracking, which have rate limits of their own. */
export const apiApp = createApp(
  coverageRoutes,
  healthRoutes,
  newsPublicRoutes,
  newsletterPublicRoutes,
  toAdminApp,
);
