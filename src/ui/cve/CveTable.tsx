import type { ReactNode } from 'react';
import {
  type CoveredCve,
  CVE_SORTS,
  type CveFilter,
  type CveSort,
} from '../../contract/reference.ts';
import { formatDay } from '../../lib/dates.ts';
import { issueLabel } from '../../lib/issue-number.ts';
import { counted, formatProbability, truncate } from '../../lib/text.ts';
import { issuePath } from '../../lib/urls.ts';
import { CveLink } from '../CveLink.tsx';
import { withFilter } from './addresses.ts';
import { ScoreBadge } from './score.tsx';

const HEADINGS: Record<CveSort, string> = {
  vendor: 'Vendor',
  exploited: 'Exploited',
  due: 'Due date',
  score: 'CVSS',
  epss: 'EPSS',
  covered: 'Last covered',
};

interface Props {
  cves: CoveredCve[];
  names: Map<string, string[]>;
  filter: CveFilter;
}

/** On a narrow screen each row is a block, and the headings are a line of links that sort. */
export function CveTable({ cves, names, filter }: Props): ReactNode {
  return (
    <table className="w-full text-left text-sm max-lg:block">
      <thead className="text-xs text-muted max-lg:block">
        <tr className="border-b border-line-strong max-lg:flex max-lg:flex-wrap max-lg:gap-x-4 lg:*:pr-5">
          <th scope="col" className="font-semibold max-lg:sr-only">
            CVE
          </th>
          {(Object.keys(HEADINGS) as CveSort[]).map((column) => (
            <SortHeading key={column} column={column} filter={filter} />
          ))}
        </tr>
      </thead>
      <tbody className="divide-y divide-line max-lg:block">
        {cves.map((cve) => (
          <Row key={cve.id} cve={cve} names={names.get(cve.id) ?? []} />
        ))}
      </tbody>
    </table>
  );
}

function SortHeading({ column, filter }: { column: CveSort; filter: CveFilter }): ReactNode {
  const { sort = 'covered', order = CVE_SORTS[sort] } = filter;
  const isSorted = sort === column;
  const isAscending = order === 'asc';
  const reversed = isAscending ? 'desc' : 'asc';

  return (
    <th
      scope="col"
      aria-sort={isSorted ? (isAscending ? 'ascending' : 'descending') : undefined}
      className="font-semibold whitespace-nowrap"
    >
      <a
        href={withFilter('/cve', {
          ...filter,
          sort: column,
          order: isSorted ? reversed : undefined,
        })}
        rel="nofollow"
        className={`inline-block py-2 hover:text-accent ${isSorted ? 'text-ink' : ''}`}
      >
        {HEADINGS[column]}
        {isSorted && <span aria-hidden="true">{isAscending ? ' ↑' : ' ↓'}</span>}
      </a>
    </th>
  );
}

function Row({ cve, names }: { cve: CoveredCve; names: string[] }): ReactNode {
  const { cvss, listedOn, dueDate, epss } = cve;
  const earlier = cve.issueCount - 1;

  return (
    <tr
      data-subjects={names.join('|')}
      className="max-lg:flex max-lg:flex-wrap max-lg:gap-x-5 max-lg:gap-y-1.5 max-lg:py-4 lg:align-baseline lg:*:py-3 lg:*:pr-5"
    >
      <th scope="row" className="font-semibold whitespace-nowrap">
        <CveLink id={cve.id} knownExploited={false} />
        {cve.rejected && <Small>Rejected</Small>}
      </th>
      <td className="wrap-anywhere max-lg:w-full max-lg:empty:hidden lg:w-1/5">
        {cve.vendor || truncate(cve.product, 60)}
        {cve.vendor && <Small>{truncate(cve.product, 60)}</Small>}
      </td>
      <Fact missing="No listing">
        {listedOn && (
          <>
            <span className="exploited-mark">Known exploited</span>
            <Small>since {formatDay(listedOn, 'short')}</Small>
          </>
        )}
      </Fact>
      <Fact label="Due" missing="None">
        {dueDate && formatDay(dueDate, 'short')}
      </Fact>
      <Fact label="CVSS" missing="Unknown">
        {cvss && (
          <>
            <span className="font-semibold">{cvss.score.toFixed(1)}</span>{' '}
            <ScoreBadge cvss={cvss} />
            <Small>
              v{cvss.version}, by {truncate(cvss.source, 14)}
            </Small>
          </>
        )}
      </Fact>
      <Fact label="EPSS" missing="Unknown">
        {epss !== null && formatProbability(epss)}
      </Fact>
      <td className="wrap-anywhere max-lg:w-full lg:min-w-48">
        <a href={issuePath(cve.slug, cve.anchor)} className="hover:text-accent hover:underline">
          {cve.title}
        </a>
        <Small>
          {issueLabel(cve.issueNumber) || 'Issue'}, {formatDay(cve.lastCovered, 'short')}
          {earlier > 0 && `, and ${counted(earlier, 'earlier issue')}`}
        </Small>
      </td>
    </tr>
  );
}

interface FactProps {
  /** Stands in for the heading on a narrow screen. */
  label?: string;
  missing: string;
  children: ReactNode;
}

function Fact({ label, missing, children }: FactProps): ReactNode {
  if (!children) return <td className="text-xs text-muted max-lg:hidden">{missing}</td>;

  return (
    <td className="whitespace-nowrap tabular-nums">
      {label && <span className="text-muted lg:hidden">{label} </span>}
      {children}
    </td>
  );
}

function Small({ children }: { children: ReactNode }): ReactNode {
  return <span className="mt-0.5 block text-xs font-normal text-muted">{children}</span>;
}
