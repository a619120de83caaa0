import * as z from 'zod';
import { RANGES } from '../../contract/analytics.ts';
import { findIssue } from '../issues/queries.ts';
import { readId, readQuery } from '../platform/http/input.ts';
import { router } from '../platform/http/router.ts';
import { readDashboard } from './dashboard.ts';
import { readStories } from './figures.ts';
import { firstDayOf } from './ranges.ts';

const rangeSchema = z.object({
  range: z.enum(RANGES, `must be one of ${RANGES.join(', ')}`).default('all'),
});

export const dashboardRoutes = router();

dashboardRoutes.get('/api/admin/dashboard', async (c) => {
  const { range } = readQuery(c, rangeSchema);

  return c.json(await readDashboard(c.env.services, range));
});

dashboardRoutes.get('/api/admin/analytics/issues/:id', async (c) => {
  const { db, now } = c.env.services;
  const { range } = readQuery(c, rangeSchema);

  const issue = await findIssue(db, readId(c));
  return c.json(await readStories(db, issue.id, firstDayOf(range, now())));
});
