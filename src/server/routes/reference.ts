import { referenceApi } from '../../contract/reference.ts';
import { parseCve } from '../../lib/cve.ts';
import { cachePublicly } from '../platform/http/caching.ts';
import { invalid } from '../platform/http/errors.ts';
import { implement } from '../platform/http/implement.ts';
import { REFERENCE_TAGS, referenceFor } from '../reference/cve-reference.ts';
import { readWeek } from '../reference/week.ts';

export const referenceRoutes = implement(referenceApi, {
  async 'GET /api/week'({ services, c }) {
    const week = await readWeek(services);

    cachePublicly(c, REFERENCE_TAGS);
    return week;
  },

  async 'GET /api/cves/:cve'({ services, params, c }) {
    const id = parseCve(params.cve);
    if (!id) throw invalid('id: must be a CVE id, such as CVE-2024-3400.');

    cachePublicly(c, REFERENCE_TAGS);
    return referenceFor(services, id);
  },
});
