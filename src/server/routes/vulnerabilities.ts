import { vulnerabilityApi } from '../../contract/vulnerabilities.ts';
import { implement } from '../platform/http/implement.ts';
import { listKnownExploited } from '../vulnerabilities/facts.ts';
import { vulnerabilityStatus } from '../vulnerabilities/status.ts';
import { syncSources } from '../workflows/sync.ts';

const SYNC_MS = 45_000;

export const vulnerabilityRoutes = implement(vulnerabilityApi, {
  'GET /api/admin/vulnerabilities': ({ services }) => vulnerabilityStatus(services),

  'GET /api/admin/vulnerabilities/known-exploited': ({ services }) =>
    listKnownExploited(services.db),

  async 'POST /api/admin/vulnerabilities/sync'({ services }) {
    await syncSources(services, Date.now() + SYNC_MS);
    return vulnerabilityStatus(services);
  },
});
