import type { ReactNode } from 'react';
import type { SearchResult } from '../../contract/search.ts';
import { findCves } from '../../lib/cve.ts';
import { counted } from '../../lib/text.ts';
import { cvePath } from '../../lib/urls.ts';
import { Finding, Highlighted } from '../../ui/Finding.tsx';
import { FailureNotice } from '../../ui/list-states.tsx';
import { useFocusOnAppended } from '../use-focus-on-appended.ts';
import { NothingFoundNotice } from './notices.tsx';
import { OtherTypes } from './OtherTypes.tsx';
import { type Answered, keyOf, type Search } from './use-search.ts';

const BADGE = 'rounded px-1.5 py-0.5 font-semibold';
const DESTRUCTIVE = 'bg-danger-soft text-danger';
const OUTLINE = 'text-ink outline -outline-offset-1 outline-line-strong';

/** Search has tones of its own, which differ from those of the news cards. */
const TONES = new Map([
  ['critical', DESTRUCTIVE],
  ['high', DESTRUCTIVE],
  ['medium', 'bg-sunken text-ink'],
]);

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
        <div className={search.isLoadingMore ? 'order-last' : ''}>
          {status === 'failed' && <FailureNotice what="The search results" onRetry={retry} />}
        </div>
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

function ResultCard({ result }: { result: SearchResult }): ReactNode {
  const { severity, nearMatch, highlightedTitle, foundThrough } = result;

  const badges = (
    <>
      {nearMatch && <span className={`${BADGE} bg-accent-soft text-accent`}>Near match</span>}
      {severity && (
        <span className={`${BADGE} capitalize ${TONES.get(severity) ?? OUTLINE}`}>{severity}</span>
      )}
    </>
  );

  const note = foundThrough && <p className="text-sm font-medium text-accent">{foundThrough}</p>;

  return (
    <Finding
      note={note}
      found={result}
      level={2}
      title={<Highlighted segments={highlightedTitle} />}
      badges={badges}
    />
  );
}
