import type { RecordFacts } from '../../../contract/cve-record.ts';
import { noonUtc } from '../../../lib/dates.ts';
import type { Severity } from '../../../lib/rating.ts';
import type { Finding } from './findings.ts';

/** What the official records of a story's CVEs say. `ofExploitation` rates it by its date. */
export function recordFindings(
  records: RecordFacts[],
  isAboutThem: boolean,
  ofExploitation: (decidedAt: number) => Severity,
): Finding[] {
  return records
    .toSorted((a, b) => (b.cvss?.score ?? 0) - (a.cvss?.score ?? 0))
    .flatMap(({ cvss, ssvc }) => {
      const findings: Finding[] = [];

      if (ssvc?.exploitation === 'active') {
        const severity = ofExploitation(ssvc.decidedOn ? Date.parse(noonUtc(ssvc.decidedOn)) : 0);
        findings.push({ kind: 'exploitation', severity, reason: `exploited, says ${ssvc.source}` });
      }
      // A score says what could happen and not what does, so even the highest is not critical.
      if (cvss && isAboutThem) {
        const reason = `CVSS ${cvss.score.toFixed(1)} by ${cvss.source}`;
        findings.push({ kind: 'cvss', severity: cvss.score < 9 ? 'medium' : 'high', reason });
      }
      if (ssvc?.exploitation === 'poc' && isAboutThem) {
        findings.push({ kind: 'flaw', severity: 'medium', reason: 'a public proof of concept' });
      }
      return findings;
    });
}
