import { issuePath } from '../../lib/urls.ts';
import { issueMeta } from '../../ui/page-head.tsx';
import {
  findImportedSlug,
  findMovedSlug,
  findPublished,
  neighboursOf,
} from '../issues/published.ts';
import { cachePublicly } from '../platform/http/caching.ts';
import { type RequestContext, router } from '../platform/http/router.ts';
import { currentSite } from '../site/identity.ts';
import { notFoundPage, renderPage } from '../site/render-page.tsx';

export const issuePageRoutes = router();

/** Answers until the static page exists, which both hosts prefer. */
issuePageRoutes.get('/newsletter/:slug', async (c) => {
  const { db } = c.env.services;

  const issue = await findPublished(db, c.req.param('slug'));
  if (!issue) return redirectOrNotFound(c, await findMovedSlug(db, c.req.param('slug')));

  // The markdown renderer is large, and most issues are read from their static page.
  const { IssuePage } = await import('../../ui/IssuePage.tsx');
  const neighbours = await neighboursOf(db, issue);
  const site = await currentSite(c.env.services);
  cachePublicly(c, ['issues', 'vulnerabilities']);
  return renderPage(c, {
    ...issueMeta(issue),
    site,
    body: <IssuePage site={site} issue={issue} {...neighbours} />,
  });
});

/** `/p/…` is where Substack kept an issue, so links from before a move keep working. */
for (const path of ['/p/:slug', '/p/:slug/*', '/newsletter/:slug/'] as const) {
  issuePageRoutes.get(path, async (c) => {
    const { db } = c.env.services;
    const slug = c.req.param('slug');

    const imported = path.startsWith('/p/') ? await findImportedSlug(db, slug) : undefined;
    const issue = await findPublished(db, imported ?? slug);
    return redirectOrNotFound(c, issue?.slug ?? (await findMovedSlug(db, slug)));
  });
}

issuePageRoutes.on('GET', ['/newsletter/*', '/p/*'], issueNotFound);

async function redirectOrNotFound(c: RequestContext, slug: string | undefined): Promise<Response> {
  if (!slug) return issueNotFound(c);

  cachePublicly(c, ['issues']);
  return c.redirect(issuePath(slug), 301);
}

function issueNotFound(c: RequestContext): Promise<Response> {
  const title = 'Newsletter Not Found';
  const description = "The newsletter you're looking for doesn't exist or has been removed.";

  cachePublicly(c, ['issues']);
  return notFoundPage(c, title, description);
}
