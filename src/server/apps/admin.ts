import { dashboardRoutes } from '../analytics/dashboard-routes.ts';
import { authRoutes } from '../auth/routes.ts';
import { checkRoutes } from '../checks/routes.ts';
import { deskRoutes } from '../desk/routes.ts';
import { feedRoutes } from '../feeds/routes.ts';
import { newsletterAdminRoutes } from '../issues/admin-routes.ts';
import { createApp } from '../platform/http/create-app.ts';
import { publishingRoutes } from '../site/routes.ts';
import { newsAdminRoutes } from '../stories/news/admin-routes.ts';
import { topicRoutes } from '../topics/routes.ts';
import { transferRoutes } from '../transfer/routes.ts';
import { vulnerabilityRoutes } from '../vulnerabilities/routes.ts';

/** Everything under /api/admin/. */
export const adminApp = createApp(
  // First, because it ends with the guard that denies all else under /api/admin/.
  authRoutes,
  checkRoutes,
  dashboardRoutes,
  deskRoutes,
  feedRoutes,
  newsAdminRoutes,
  newsletterAdminRoutes,
  publishingRoutes,
  topicRoutes,
  transferRoutes,
  vulnerabilityRoutes,
);
