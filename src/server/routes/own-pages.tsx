import { cachePublicly } from '../platform/http/caching.ts';
import { notFound } from '../platform/http/errors.ts';
import { router } from '../platform/http/router.ts';
import { currentSite } from '../site/identity.ts';
import { findPublishedPage } from '../site/pages.ts';
import { renderPage } from '../site/render-page.tsx';

export const ownPageRoutes = router();

/** Feed readers and chat programs ask for it without reading a page's head. */
ownPageRoutes.get('/favicon.ico', async (c) => {
  const { logo } = await currentSite(c.env.services);
  return c.redirect(logo || '/icon.png');
});

ownPageRoutes.get('/:slug', async (c) => {
  const slug = c.req.param('slug');
  const page = await findPublishedPage(c.env.services.db, slug);
  if (!page) throw notFound('Page');

  cachePublicly(c, ['issues']);
  if (page.slug !== slug) return c.redirect(`/${page.slug}`, 301);

  const { OwnPage, ownPageMeta } = await import('../../ui/TextPage.tsx');
  return renderPage(c, { ...ownPageMeta(page), body: <OwnPage page={page} /> });
});
