import type { MiddlewareHandler } from 'hono';
import { refuseOtherOrigins, requireCsrfToken, requireSession } from '../auth/guard.ts';
import { createApp } from '../platform/http/create-app.ts';
import type { AppEnv, Router } from '../platform/http/router.ts';
import { router } from '../platform/http/router.ts';
import { accountRoutes } from '../routes/account.ts';
import { analyticsRoutes } from '../routes/analytics.ts';
import { articleRoutes } from '../routes/articles.ts';
import { loginRoutes, logoutRoutes } from '../routes/auth.ts';
import { checkRoutes } from '../routes/checks.ts';
import { deskRoutes } from '../routes/desk.ts';
import { factRoutes } from '../routes/facts.ts';
import { feedRoutes } from '../routes/feeds.ts';
import { issueRoutes } from '../routes/issues.ts';
import { mailRoutes } from '../routes/mail.ts';
import { mediaRoutes } from '../routes/media.ts';
import { newsRoutes } from '../routes/news.ts';
import { pageRoutes } from '../routes/pages.ts';
import { pickRoutes } from '../routes/picks.ts';
import { previewLinkRoutes } from '../routes/preview-links.ts';
import { readingRoutes } from '../routes/reading.ts';
import { resultsRoutes } from '../routes/results.ts';
import { siteRoutes } from '../routes/site.ts';
import { siteSettingsRoutes } from '../routes/site-settings.ts';
import { subjectRoutes } from '../routes/subjects.ts';
import { transferRoutes } from '../routes/transfer.ts';
import { invitationRoutes, userRoutes } from '../routes/users.ts';
import { vulnerabilityRoutes } from '../routes/vulnerabilities.ts';

/** Everything under /api/admin/. Each guard stands before all that follows it, unknown paths too. */
export const adminApp = createApp(
  guard(refuseOtherOrigins),
  loginRoutes,
  invitationRoutes,

  guard(requireSession),
  logoutRoutes,

  guard(requireCsrfToken),
  accountRoutes,
  analyticsRoutes,
  articleRoutes,
  checkRoutes,
  deskRoutes,
  pickRoutes,
  factRoutes,
  feedRoutes,
  issueRoutes,
  mailRoutes,
  mediaRoutes,
  newsRoutes,
  pageRoutes,
  previewLinkRoutes,
  readingRoutes,
  resultsRoutes,
  siteRoutes,
  siteSettingsRoutes,
  subjectRoutes,
  transferRoutes,
  userRoutes,
  vulnerabilityRoutes,
);

function guard(middleware: MiddlewareHandler<AppEnv>): Router {
  return router().use('/api/admin/*', middleware);
}
