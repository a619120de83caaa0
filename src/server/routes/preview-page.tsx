import { wordsOf } from '../../document/blocks/kinds/index.ts';
import { findCves } from '../../lib/cve.ts';
import { issuePath } from '../../lib/urls.ts';
import { NotFound } from '../../ui/NotFound.tsx';
import { withKevRows } from '../issues/kev-rows.ts';
import { findIssue } from '../issues/queries.ts';
import { type RequestContext, router } from '../platform/http/router.ts';
import { currentSite } from '../site/identity.ts';
import { findPreviewed } from '../site/preview-links.ts';
import { renderPage } from '../site/render-page.tsx';
import { findListings } from '../vulnerabilities/facts.ts';

/** The address is the secret, so it must reach no cache, index or other site. */
const PRIVATE_HEADERS = {
  'Cache-Control': 'no-store',
  'Referrer-Policy': 'no-referrer',
  'X-Robots-Tag': 'noindex, nofollow',
};

export const previewPageRoutes = router();

previewPageRoutes.get('/preview/*', async (c) => {
  const { services } = c.env;
  for (const [name, value] of Object.entries(PRIVATE_HEADERS)) c.header(name, value);

  const id = await findPreviewed(services, c.req.path.slice('/preview/'.length));
  if (!id) return previewNotFound(c);

  const draft = await findIssue(services.db, id);
  if (draft.status === 'published') return c.redirect(issuePath(draft.slug));

  const { IssuePage } = await import('../../ui/IssuePage.tsx');
  const site = await currentSite(services);
  const listings = await findListings(services.db, findCves(wordsOf(draft)));
  const issue = {
    ...(await withKevRows(services.db, draft)),
    firstPublishedAt: null,
    updatedAt: draft.updatedAt.toISOString(),
    knownExploited: [...listings.keys()],
  };

  return renderPage(c, {
    title: `Preview: ${draft.title || 'Untitled'}`,
    description: 'A private preview of an issue that has not been published.',
    site,
    untracked: true,
    body: (
      <>
        <p role="note" className="bg-warning-soft px-5 py-3 text-center text-sm">
          <strong>A private preview.</strong> This issue is not published and may still change.
          Please don’t pass the link on.
        </p>
        <IssuePage site={site} issue={issue} />
      </>
    ),
  });
});

function previewNotFound(c: RequestContext): Promise<Response> {
  const title = 'Preview Not Available';
  const description = 'This link has expired, was revoked or is incomplete. Ask for a new one.';

  const body = <NotFound heading={title} hint={description} />;
  return renderPage(c, { title, description, status: 404, untracked: true, body });
}
