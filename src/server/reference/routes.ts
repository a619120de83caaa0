import { parseCve } from '../../lib/cve.ts';
import { cachePublicly } from '../platform/http/caching.ts';
import { invalid } from '../platform/http/errors.ts';
import { router } from '../platform/http/router.ts';
import { REFERENCE_TAGS, referenceFor } from './cve-reference.ts';

export const coverageRoutes = router();

coverageRoutes.get('/api/cves/:id', async (c) => {
  const id = parseCve(c.req.param('id'));
  if (!id) throw invalid('id: must be a CVE id, such as CVE-2024-3400.');

  const reference = await referenceFor(c.env.services, id);

  cachePublicly(c, REFERENCE_TAGS);
  return c.json(reference);
});
