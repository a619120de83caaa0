import type { ReactNode } from 'react';
import type { CveReference } from '../../../contract/reference.ts';
import { formatDay } from '../../../lib/dates.ts';
import { truncate } from '../../../lib/text.ts';
import { STATE_SENTENCES } from '../../../ui/cve/RecordState.tsx';
import { scoreInWords } from '../../../ui/cve/score.tsx';
import { ExternalLink } from '../../../ui/ExternalLink.tsx';
import { reasonOf, useQuery } from '../../api/index.ts';
import { Badge } from '../../components/index.ts';

const MAX_PRODUCTS = 2;
const MAX_VERSIONS = 3;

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
      {cve && <RecordFacts cve={cve} />}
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

function RecordFacts({ cve: { record, recordStatus } }: { cve: CveReference }): ReactNode {
  const state = recordStatus?.state ?? 'published';
  const note = state !== 'published' && <p className="font-medium">{STATE_SENTENCES[state]}</p>;
  if (!record || state === 'rejected') return note;

  const { cvss, ssvc, affected, references } = record;
  const advisory = references.find(({ kind }) => kind === 'advisory' || kind === 'vendor');
  const more = affected.length - MAX_PRODUCTS;

  return (
    <>
      {note}
      <p className="font-medium">
        {cvss ? scoreInWords(cvss) : 'No CVSS score'}.
        {ssvc && ` Exploitation: ${ssvc.exploitation}, says ${ssvc.source}.`}
      </p>
      <p>{record.title || truncate(record.description, 200)}</p>
      {[...affected.slice(0, MAX_PRODUCTS).entries()].map(([position, one]) => (
        <p key={position}>
          {truncate(one.product, 60)}
          {one.versions.length > 0 && one.others !== 'affected' && `: ${firstOf(one.versions)}`}.
          {one.fixed.length > 0 && ` Fixed in ${firstOf(one.fixed)}.`}
        </p>
      ))}
      {more > 0 && <p className="text-muted">And {more} more on its page.</p>}
      {advisory && (
        <ExternalLink href={advisory.url} className="link block">
          {advisory.kind === 'advisory' ? 'Vendor advisory' : "On the vendor's site"}
        </ExternalLink>
      )}
    </>
  );
}

function firstOf(versions: string[]): string {
  const more = versions.length - MAX_VERSIONS;
  return versions.slice(0, MAX_VERSIONS).join('; ') + (more > 0 ? ` and ${more} more` : '');
}
