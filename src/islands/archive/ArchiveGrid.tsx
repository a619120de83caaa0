import type { ReactNode } from 'react';
import { formatDay } from '../../lib/dates.ts';
import { IssueCard } from '../../ui/IssueCard.tsx';
import { EmptyNotice, FailureNotice, Skeletons } from '../../ui/list-states.tsx';
import { SectionHeading } from '../../ui/SectionHeading.tsx';
import { useFocusOnAppended } from '../use-focus-on-appended.ts';
import { ALL, type ArchiveStart, useArchive } from './use-archive.ts';

const SKELETONS = 6;

export function ArchiveGrid({ level, ...start }: ArchiveStart & { level: 1 | 2 }): ReactNode {
  const { filter, issues, status, hasMore, choose, loadMore, retry } = useArchive(start);
  const isLoading = status === 'filtering' || status === 'appending';
  const { list, expectMore } = useFocusOnAppended(isLoading);

  const options = new Set([...Object.keys(start.counts), filter ?? ALL]);
  const failure = status === 'failed' && <FailureNotice what="The issues" onRetry={retry} />;

  return (
    <section>
      <SectionHeading
        level={level}
        title="Newsletter Archive"
        subtitle="Browse through our previous issues and cybersecurity insights"
      >
        <select
          className="field sm:w-48 noscript:hidden"
          aria-label="Filter by month"
          value={filter ?? ALL}
          disabled={filter === undefined}
          onChange={(event) => choose(event.target.value)}
        >
          {[...options].map((option) => (
            <option key={option} value={option}>
              {option === ALL ? 'All Issues' : formatDay(`${option}-01`, 'month')}
            </option>
          ))}
        </select>
      </SectionHeading>

      {/* A built page can't know which month its address asks for. */}
      {start.firstPage.length > 0 && level === 1 && (
        <noscript>
          <p className="mb-6 text-muted">
            Filtering by month needs JavaScript, so these are the newest issues of all months. The
            index below lists every issue with its date.
          </p>
        </noscript>
      )}
      {!hasMore && failure}
      <div ref={list} className="card-grid" aria-busy={isLoading}>
        {status !== 'filtering' &&
          issues.map((issue) => (
            <IssueCard key={issue.id} issue={issue} level={level === 1 ? 2 : 3} />
          ))}
        {status === 'filtering' && <Skeletons count={SKELETONS} />}
      </div>
      {issues.length === 0 && status === 'idle' && (
        <EmptyNotice>No newsletters found. Please check back later.</EmptyNotice>
      )}
      {hasMore && failure}

      {start.firstPage.length > 0 && (
        <div className="mt-8 flex flex-wrap items-center justify-center gap-x-6 gap-y-4">
          {hasMore && (
            <button
              type="button"
              className="button button-quiet noscript:hidden"
              disabled={filter === undefined || isLoading}
              onClick={() => {
                expectMore();
                loadMore();
              }}
            >
              Load More Issues
            </button>
          )}
          <a href="/archive/all" className="text-link text-sm">
            Index of every issue
          </a>
        </div>
      )}
    </section>
  );
}
