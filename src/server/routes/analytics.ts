import { analyticsApi } from '../../contract/analytics.ts';
import { readDashboard } from '../analytics/dashboard.ts';
import { readStories } from '../analytics/figures.ts';
import { firstDayOf } from '../analytics/ranges.ts';
import { findIssue } from '../issues/queries.ts';
import { implement } from '../platform/http/implement.ts';

export const analyticsRoutes = implement(analyticsApi, {
  'GET /api/admin/dashboard': ({ services, query, c }) =>
    readDashboard(services, query.range, c.var.session.user.role),

  async 'GET /api/admin/analytics/issues/:id'({ services: { db, now }, params, query }) {
    const issue = await findIssue(db, params.id);
    return readStories(db, issue.id, firstDayOf(query.range, now()));
  },
});
