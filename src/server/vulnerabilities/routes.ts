import { router } from '../platform/http/router.ts';
import { syncSources, vulnerabilityStatus } from '../workflows/sync.ts';

const SYNC_MS = 45_000;

export const vulnerabilityRoutes = router();

vulnerabilityRoutes.get('/api/admin/vulnerabilities', async (c) => {
  return c.json(await vulnerabilityStatus(c.env.services));
});

vulnerabilityRoutes.get('/api/admin/vulnerabilities/known-exploited', async (c) => {
  const rows = await c.env.services.db.selectFrom('knownExploited').select('cveId').execute();

  return c.json(rows.map(({ cveId }) => cveId));
});

vulnerabilityRoutes.post('/api/admin/vulnerabilities/sync', async (c) => {
  const { services } = c.env;

  await syncSources(services, Date.now() + SYNC_MS);

  return c.json(await vulnerabilityStatus(services));
});
