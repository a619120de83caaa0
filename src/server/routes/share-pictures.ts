import { withBidiRevealed } from '../../lib/bidi.ts';
import { findPublishedTitle } from '../issues/published-title.ts';
import { cachePublicly } from '../platform/http/caching.ts';
import { notFound } from '../platform/http/errors.ts';
import { router } from '../platform/http/router.ts';
import { currentSite } from '../site/identity.ts';

export const sharePictureRoutes = router().get('/share/:file{[^/]+\\.png}', async (c) => {
  const { services } = c.env;
  const issue = await findPublishedTitle(services.db, c.req.param('file').replace(/\.png$/, ''));
  if (!issue) throw notFound('Issue');

  const { drawSharePicture } = await import('../media/share/draw.ts');
  const png = await drawSharePicture(
    services.files,
    await currentSite(services),
    withBidiRevealed(issue),
  );

  cachePublicly(c, ['issues']);
  return c.body(png, 200, { 'Content-Type': 'image/png' });
});
