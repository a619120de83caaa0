import { factApi } from '../../contract/facts.ts';
import { findFindings } from '../checks/facts/findings.ts';
import { findIssue } from '../issues/queries.ts';
import { waiveFact } from '../issues/waivers.ts';
import { implement } from '../platform/http/implement.ts';

export const factRoutes = implement(factApi, {
  'GET /api/admin/desk/groups/:id/findings': ({ services, params }) =>
    findFindings(services, params.id),

  async 'PUT /api/admin/newsletters/:id/waived-facts'({ services: { db }, params, body }) {
    await waiveFact(db, (await findIssue(db, params.id)).id, body);
    return { success: true };
  },
});
