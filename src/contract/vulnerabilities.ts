import type { RouteTable } from './route.ts';
import { json } from './route.ts';

export type VulnerabilitySource = 'kev' | 'epss' | 'cve';

export interface SourceStatus {
  /** False where the settings turn the source off. */
  enabled: boolean;
  /** How many CVEs the stored data describes. */
  count: number;
  /** When the stored data was last downloaded whole. */
  syncedAt: string | null;
  /** Why the latest attempt failed. The stored data is then the last good one. */
  error: string | null;
}

export type VulnerabilityStatus = Record<VulnerabilitySource, SourceStatus>;

export const vulnerabilityApi = {
  'GET /api/admin/vulnerabilities': { answer: json<VulnerabilityStatus>() },
  'GET /api/admin/vulnerabilities/known-exploited': { answer: json<string[]>() },
  'POST /api/admin/vulnerabilities/sync': { answer: json<VulnerabilityStatus>() },
} satisfies RouteTable;
