import { createApp } from '../platform/http/create-app.ts';
import { answerError } from '../platform/http/errors.ts';
import { issuePageRoutes } from '../routes/issue-pages.tsx';
import { newsFeedRoutes } from '../routes/news-feed.ts';
import { previewPageRoutes } from '../routes/preview-page.tsx';
import { referencePageRoutes } from '../routes/reference-pages.tsx';
import { subjectPageRoutes } from '../routes/subject-pages.tsx';
import { errorPage } from '../site/error-page.tsx';

/** The pages and feeds that must be current without a rebuild. */
export const pagesApp = createApp(
  issuePageRoutes,
  previewPageRoutes,
  referencePageRoutes,
  subjectPageRoutes,
  newsFeedRoutes,
);

pagesApp.onError((error, c) => (c.req.path.endsWith('.xml') ? answerError : errorPage)(error, c));
