import { type IssueResults, resultsApi } from '../../contract/results.ts';
import { countWaitingEvents } from '../analytics/dashboard.ts';
import { findIssue, type StoredIssue } from '../issues/queries.ts';
import { implement } from '../platform/http/implement.ts';
import type { Services } from '../platform/services.ts';
import {
  fetchEmailFigures,
  forgetEmailFigures,
  storeEmailFigures,
} from '../sending/email-figures.ts';
import { readResults } from '../sending/results.ts';
import { reportSponsors } from '../sending/sponsors.ts';

export const resultsRoutes = implement(resultsApi, {
  'GET /api/admin/newsletters/:id/results': ({ services, params }) =>
    resultsAfter(services, params.id, () => countWaitingEvents(services)),

  'POST /api/admin/newsletters/:id/results': ({ services, params }) =>
    resultsAfter(services, params.id, (issue) => fetchEmailFigures(services, issue)),

  'PUT /api/admin/newsletters/:id/results': ({ services, params, body }) =>
    resultsAfter(services, params.id, ({ id }) =>
      storeEmailFigures(services, id, null, { ...body, hasEveryLink: false }),
    ),

  'DELETE /api/admin/newsletters/:id/results': ({ services, params }) =>
    resultsAfter(services, params.id, ({ id }) => forgetEmailFigures(services.db, id)),

  async 'GET /api/admin/sponsors'({ services }) {
    await countWaitingEvents(services);
    return reportSponsors(services);
  },
});

async function resultsAfter(
  services: Services,
  id: number,
  step: (issue: StoredIssue) => Promise<void>,
): Promise<IssueResults> {
  const issue = await findIssue(services.db, id);
  await step(issue);
  return readResults(services, issue);
}
