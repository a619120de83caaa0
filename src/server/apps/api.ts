import { createApp } from '../platform/http/create-app.ts';
import { router } from '../platform/http/router.ts';
import { healthRoutes } from '../routes/health.ts';
import { publicIssueRoutes } from '../routes/public-issues.ts';
import { publicNewsRoutes } from '../routes/public-news.ts';
import { publicSubjectRoutes } from '../routes/public-subjects.ts';
import { referenceRoutes } from '../routes/reference.ts';

// Most of the server's code is the editor's, and a reader's cold start shouldn't wait for it.
const toAdminApp = router().all('/api/admin/*', async (c) => {
  const { adminApp } = await import('./admin.ts');
  return adminApp.fetch(c.req.raw, c.env);
});

/** Everything under /api/ but search and tracking, which have rate limits of their own. */
export const apiApp = createApp(
  referenceRoutes,
  healthRoutes,
  publicNewsRoutes,
  publicIssueRoutes,
  publicSubjectRoutes,
  toAdminApp,
);
