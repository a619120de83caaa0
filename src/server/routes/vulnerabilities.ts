import { vulnerabilityApi } from '../../contract/vulnerabilities.ts';
import { implement } from '../platform/http/implement.ts';
import { listKnownExploited } from '../vulnerabilities/facts.ts';
import { vulnerabilityStatus } from '../vulnerabilities/status.ts';
import { syncRecords } from '../workflows/cve-records.ts';
import { syncSources } from '../workflows/sync.ts';

const SYNC_MS = 45_000;

export const vulnerabilityRoutes = implement(vulnerabilityApi, {
  'GET /api/admin/vulnerabilities': ({ services }) => vulnerabilityStatus(services),

  'GET /api/admin/vulnerabilities/known-exploited': ({ services }) =>
    listKnownExploited(services.db),

  async 'POST /api/admin/vulnerabilities/sync'({ services }) {
    const deadline = Date.now() + SYNC_MS;
    await syncSources(services, deadline);
    await syncRecords(services, deadline, { early: true });
    return vulnerabilityStatus(services);
  },
});
