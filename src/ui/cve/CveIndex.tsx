import type { ReactNode } from 'react';
import type { CoveredCve, CveFilter } from '../../contract/reference.ts';
import { formatDay } from '../../lib/dates.ts';
import { counted } from '../../lib/text.ts';
import { EmptyNotice } from '../list-states.tsx';
import { SectionHeading } from '../SectionHeading.tsx';
import { CSV_PATH, FEED_PATH, withFilter } from './addresses.ts';
import { CveNotice } from './CveNotice.tsx';
import { CveTable } from './CveTable.tsx';

interface Props {
  cves: CoveredCve[];
  /** By id, for the watchlist's marks. */
  names: Map<string, string[]>;
  total: number;
  filter: CveFilter;
  page: number;
  pages: number;
  kevCheckedAt: string | null;
}

const CHOICES = [
  { name: 'exploited', label: 'Exploited', options: { yes: 'Known exploited', no: 'No listing' } },
  {
    name: 'score',
    label: 'CVSS',
    options: { 4: '4.0 or more', 7: '7.0 or more', 9: '9.0 or more' },
  },
  { name: 'due', label: 'Due date', options: { upcoming: 'Upcoming', passed: 'Passed' } },
] as const;

export function CveIndex(props: Props): ReactNode {
  const { cves, names, total, filter, page, pages, kevCheckedAt } = props;
  const { sort, order, ...conditions } = filter;
  const isFiltered = Object.values(conditions).some((value) => value !== undefined);
  const count = counted(total, 'vulnerability', 'vulnerabilities');

  return (
    <div className="wrap pt-12">
      <SectionHeading
        level={1}
        title="CVEs Covered"
        subtitle={isFiltered ? `${count} found` : `${count} named in our issues`}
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

      {(total > 0 || isFiltered) && <Filters filter={filter} isFiltered={isFiltered} />}
      {total === 0 ? (
        <EmptyNotice>
          {isFiltered
            ? 'No covered CVE matches. Try fewer filters.'
            : 'No issue has named a CVE yet.'}
        </EmptyNotice>
      ) : (
        <>
          <div className="mb-3 flex flex-wrap justify-between gap-x-8 gap-y-2 text-sm">
            <p className="text-muted">
              {kevCheckedAt &&
                `The marks follow CISA’s catalogue as read on ${formatDay(kevCheckedAt, 'long')}. `}
              Without a mark, exploitation is unknown.
            </p>
            <p className="flex gap-4">
              <a href={withFilter(CSV_PATH, filter)} rel="nofollow" className="text-link">
                Download CSV
              </a>
              <a href={FEED_PATH} className="text-link">
                RSS: newly exploited
              </a>
            </p>
          </div>
          <CveTable cves={cves} names={names} filter={filter} />
          {pages > 1 && <Pages filter={filter} page={page} pages={pages} />}
          <CveNotice />
        </>
      )}
    </div>
  );
}

function Filters({ filter, isFiltered }: { filter: CveFilter; isFiltered: boolean }): ReactNode {
  return (
    <form
      action="/cve"
      aria-label="Filters"
      className="mb-6 grid grid-cols-2 items-end gap-3 md:flex [&_label]:grid [&_label]:gap-1"
    >
      <label>
        <span className="text-xs font-medium text-muted">Vendor or product</span>
        <input name="vendor" defaultValue={filter.vendor} maxLength={100} className="field" />
      </label>
      {CHOICES.map(({ name, label, options }) => (
        <label key={name}>
          <span className="text-xs font-medium text-muted">{label}</span>
          <select name={name} defaultValue={filter[name]} className="field">
            <option value="">Any</option>
            {Object.entries(options).map(([value, text]) => (
              <option key={value} value={value}>
                {text}
              </option>
            ))}
          </select>
        </label>
      ))}
      {filter.sort && <input type="hidden" name="sort" value={filter.sort} />}
      {filter.order && <input type="hidden" name="order" value={filter.order} />}
      <button type="submit" className="button button-quiet">
        Filter
      </button>
      {isFiltered && (
        <a href="/cve" className="text-link py-2.5 text-sm">
          Clear
        </a>
      )}
    </form>
  );
}

function Pages({ filter, page, pages }: Pick<Props, 'filter' | 'page' | 'pages'>): ReactNode {
  const pathOf = (other: number): string => withFilter('/cve', { ...filter, page: other });

  return (
    <nav className="mt-6 flex items-center justify-center gap-4" aria-label="Pages">
      {page > 1 && (
        <a href={pathOf(page - 1)} rel="prev" className="button button-quiet">
          Previous
        </a>
      )}
      <span className="text-sm text-muted">
        Page {page} of {pages}
      </span>
      {page < pages && (
        <a href={pathOf(page + 1)} rel="next" className="button button-quiet">
          Next
        </a>
      )}
    </nav>
  );
}
