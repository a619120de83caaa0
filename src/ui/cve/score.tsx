import type { ReactNode } from 'react';
import type { Cvss } from '../../contract/cve-record.ts';
import { SeverityBadge } from '../SeverityBadge.tsx';

export function scoreInWords({ score, version, source }: Cvss): string {
  return `CVSS ${score.toFixed(1)} (v${version}, by ${source})`;
}

/** The standard's word for a score. Version 2 has no "critical". */
export function ScoreBadge({ cvss: { score, version } }: { cvss: Cvss }): ReactNode {
  const bands = { critical: version === '2.0' ? Infinity : 9, high: 7, medium: 4, low: 0.1 };
  const [word = 'none'] = Object.entries(bands).find(([, least]) => score >= least) ?? [];
  return <SeverityBadge severity={word} />;
}
