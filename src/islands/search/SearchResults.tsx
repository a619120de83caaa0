import type { ReactNode } from 'react';
import { findCves } from '../../lib/cve.ts';
import { counted } from '../../lib/text.ts';
import { cvePath } from '../../lib/urls.ts';
import { FailureNotice } from '../../ui/list-states.tsx';
import { useFocusOnAppended } from '../use-focus-on-appended.ts';
import { NothingFoundNotice } from './notices.tsx';
import { OtherTypes } from './OtherTypes.tsx';
import { ResultCard } from './ResultCard.tsx';
import { type Answered, keyOf, type Search } from './use-search.ts';

interface Props {
  search: Search;
  onType(type: string): void;
}

export function SearchResults({ search, onType }: Props): ReactNode {
  const { answered, status, loadMore, retry } = search;
  const { list, expectMore } = useFocusOnAppended(status === 'loading');
  const isSearching = status === 'loading' || (status === 'idle' && !answered);
  const [cveId] = findCves(answered?.asked.q ?? '');

  return (
    <>
      <div className="mb-3 flex flex-wrap justify-between gap-x-6 gap-y-1 text-sm">
        <p role="status" className="min-h-5 min-w-0 text-muted">
          {isSearching ? 'Searching archive...' : answered && describe(answered)}
        </p>
        {cveId && (
          <a href={cvePath(cveId)} className="text-link">
            Exploitation status of {cveId}
          </a>
        )}
      </div>

      <div className="flex flex-col">
        {status === 'failed' && (
          <div className={search.isLoadingMore ? 'order-last' : ''}>
            <FailureNotice what="The search results" onRetry={retry} />
          </div>
        )}
        <div ref={list} className="space-y-3" aria-busy={isSearching}>
          {answered?.results.map((result) => (
            <ResultCard key={keyOf(result)} result={result} />
          ))}
        </div>
      </div>
      {status === 'idle' && answered?.results.length === 0 && (
        <NothingFoundNotice>
          {answered.asked.type && <OtherTypes asked={answered.asked} onType={onType} />}
        </NothingFoundNotice>
      )}

      {answered?.hasMore && status !== 'failed' && (
        <button
          type="button"
          className="button button-quiet mx-auto mt-8 flex"
          disabled={isSearching}
          onClick={() => {
            expectMore();
            loadMore();
          }}
        >
          Load More Results
        </button>
      )}
    </>
  );
}

function describe({ asked, results, hasMore }: Answered): string {
  const first = hasMore ? 'The first ' : '';
  if (results[0]?.nearMatch) {
    const matches = counted(results.length, 'near match', 'near matches');
    return `Nothing matches “${asked.q}” as typed. ${first}${matches}:`;
  }
  return `${first}${counted(results.length, 'result')} for “${asked.q}”`;
}
