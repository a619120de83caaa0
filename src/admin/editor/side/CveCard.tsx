import type { ReactNode } from 'react';
import { formatDay } from '../../../lib/dates.ts';
import { ExternalLink } from '../../../ui/ExternalLink.tsx';
import { reasonOf, useQuery } from '../../api/index.ts';
import { Badge } from '../../components/index.ts';

/** What the site knows of a CVE that the story or one of its reports names. */
export function CveCard({ id }: { id: string }): ReactNode {
  const { data: cve, error } = useQuery('GET /api/cves/:cve', { params: { cve: id } });
  const issues = [...new Set(cve?.coverage.flatMap(({ issueNumber }) => issueNumber || []))];

  return (
    <div className="space-y-1 rounded-lg bg-sunken p-3 text-[0.8125rem] wrap-anywhere">
      <p className="flex flex-wrap items-center gap-2">
        <ExternalLink href={`/cve/${id}`} className="link font-medium">
          {id}
        </ExternalLink>
        {cve?.knownExploited && <Badge tone="danger">Known exploited</Badge>}
        {cve?.kev?.ransomwareUse && <Badge tone="danger">Ransomware</Badge>}
      </p>
      {error && (
        <p className="text-muted">
          {error.status === 404 ? 'Nothing is known of it yet.' : reasonOf(error)}
        </p>
      )}
      {cve?.kev && (
        <p>
          {cve.kev.name}. Listed by CISA on {formatDay(cve.kev.dateAdded, 'short')}
          {cve.kev.dueDate && `, due ${formatDay(cve.kev.dueDate, 'short')}`}.
        </p>
      )}
      {cve && (
        <p className="text-muted">
          {cve.knownExploited === false && "Not in CISA's catalogue. "}
          {cve.epss === null ? 'No EPSS score.' : `EPSS ${(cve.epss * 100).toFixed(1)}%.`}
          {issues.length > 0 && ` Covered in #${issues.join(', #')}.`}
        </p>
      )}
    </div>
  );
}
