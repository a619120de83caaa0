import * as z from 'zod';
import { findIssue } from '../issues/queries.ts';
import { readId, readQuery } from '../platform/http/input.ts';
import { router } from '../platform/http/router.ts';
import { checkIssue } from './check-issue.ts';
import { prepareEmail } from './email.ts';

export const checkRoutes = router();

const checksQuery = z.object({
  links: z.enum(['fetch', 'skip'], 'must be fetch or skip').default('fetch'),
});

checkRoutes.get('/api/admin/newsletters/:id/checks', async (c) => {
  const { services } = c.env;
  const { links } = readQuery(c, checksQuery);

  const issue = await findIssue(services.db, readId(c));
  return c.json(await checkIssue(services, issue, { fetchLinks: links === 'fetch' }));
});

checkRoutes.get('/api/admin/newsletters/:id/email', async (c) => {
  const { services } = c.env;

  const issue = await findIssue(services.db, readId(c));
  return c.json(await prepareEmail(services, issue));
});
