import type { ReactNode } from 'react';
import type { CoveredCve } from '../../contract/reference.ts';
import { formatDay } from '../../lib/dates.ts';
import { issueLabel } from '../../lib/issue-number.ts';
import { counted, formatProbability } from '../../lib/text.ts';
import { issuePath } from '../../lib/urls.ts';
import { CveLink } from '../CveLink.tsx';
import { EmptyNotice } from '../list-states.tsx';
import { SectionHeading } from '../SectionHeading.tsx';

interface Props {
  cves: CoveredCve[];
  total: number;
  page: number;
  pages: number;
  kevCheckedAt: string | null;
}

export function CveIndex({ cves, total, page, pages, kevCheckedAt }: Props): ReactNode {
  return (
    <div className="wrap max-w-4xl pt-12">
      <SectionHeading
        level={1}
        title="CVEs Covered"
        subtitle={`${counted(total, 'vulnerability', 'vulnerabilities')}, the last covered first`}
      >
        <form action="/cve" className="flex gap-2 max-sm:w-full">
          <input
            name="id"
            className="field sm:w-44"
            aria-label="CVE id"
            placeholder="CVE-2024-3400"
            required
          />
          <button type="submit" className="button">
            Look up
          </button>
        </form>
      </SectionHeading>

      {total === 0 ? (
        <EmptyNotice>No issue has named a CVE yet.</EmptyNotice>
      ) : (
        <>
          <p className="text-sm text-muted">
            {kevCheckedAt &&
              `The marks follow CISA’s catalogue as read on ${formatDay(kevCheckedAt, 'long')}. `}
            Without a mark, exploitation is unknown.
          </p>
          <ul className="mt-2 divide-y divide-line">
            {cves.map((cve) => (
              <Row key={cve.id} cve={cve} />
            ))}
          </ul>
        </>
      )}
      {pages > 1 && <Pages page={page} pages={pages} />}
    </div>
  );
}

function Row({ cve }: { cve: CoveredCve }): ReactNode {
  const earlier = cve.issueCount - 1;

  return (
    <li className="grid gap-x-6 gap-y-1 py-4 sm:grid-cols-[16rem_1fr]">
      <div>
        <p className="font-semibold">
          <CveLink id={cve.id} knownExploited={cve.kevName !== null} />
        </p>
        <p className="mt-1 text-xs text-muted">
          EPSS {cve.epss === null ? 'unknown' : formatProbability(cve.epss)}
        </p>
      </div>
      <div className="min-w-0">
        <a href={issuePath(cve.slug, cve.anchor)} className="hover:text-accent hover:underline">
          {cve.title}
        </a>
        <p className="mt-1 text-xs text-muted">
          {issueLabel(cve.issueNumber) || 'Issue'}, {formatDay(cve.lastCovered, 'short')}
          {earlier > 0 && `, and ${counted(earlier, 'earlier issue')}`}
        </p>
      </div>
    </li>
  );
}

function Pages({ page, pages }: Pick<Props, 'page' | 'pages'>): ReactNode {
  return (
    <nav className="mt-6 flex items-center justify-center gap-4" aria-label="Pages">
      {page > 1 && (
        <a href={`/cve?page=${page - 1}`} rel="prev" className="button button-quiet">
          Newer
        </a>
      )}
      <span className="text-sm text-muted">
        Page {page} of {pages}
      </span>
      {page < pages && (
        <a href={`/cve?page=${page + 1}`} rel="next" className="button button-quiet">
          Older
        </a>
      )}
    </nav>
  );
}
