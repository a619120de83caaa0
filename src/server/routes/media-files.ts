import { PICTURE_TYPES, parseMediaPath } from '../../lib/media.ts';
import { cachePublicly } from '../platform/http/caching.ts';
import { notFound } from '../platform/http/errors.ts';
import { router } from '../platform/http/router.ts';
import { ASSET_HEADERS } from '../platform/http/security-headers.ts';

/** The address says all that the answer needs, so a picture never wakes the database. */
export const mediaFileRoutes = router().get('/media/:name', async (c) => {
  const file = parseMediaPath(c.req.path);
  const bytes = file && (await c.env.services.files.read(file.name));
  if (!file || !bytes) throw notFound('Picture');

  cachePublicly(c, ['pictures']);
  return c.body(bytes, 200, { ...ASSET_HEADERS, 'Content-Type': PICTURE_TYPES[file.format] });
});
