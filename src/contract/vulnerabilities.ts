export type VulnerabilitySource = 'kev' | 'epss';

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

/** The answer of `GET /api/admin/vulnerabilities` and `POST /api/admin/vulnerabilities/sync`. */
export type VulnerabilityStatus = Record<VulnerabilitySource, SourceStatus>;
