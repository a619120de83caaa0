import type { ReactNode } from 'react';
import { formatDay } from '../../lib/dates.ts';
import { EmptyNotice, FailureNotice, Skeletons } from '../../ui/list-states.tsx';
import { useFocusOnAppended } from '../use-focus-on-appended.ts';
import { type Filters, isFiltered } from './filters.ts';
import { NewsCards, NO_NEWS } from './NewsCards.tsx';
import { type Loaded, useNews } from './use-news.ts';

const SKELETONS = 9;

interface Props {
  filters: Filters | undefined;
  watchlist: string[];
  onClear(): void;
}

/** All the news that passes the filters, newest first. */
export function NewsList({ filters, watchlist, onClear }: Props): ReactNode {
  const { loaded, shown, status, loadOlder, retry } = useNews(filters, watchlist);
  const { list, expectMore } = useFocusOnAppended(status === 'loading');
  const isCurrent = loaded?.filters === filters;
  const failure = status === 'failed' && <FailureNotice what="The news" onRetry={retry} />;

  return (
    <section aria-labelledby="latest-news">
      <h2 id="latest-news" className="eyebrow mb-3">
        {loaded && isFiltered(loaded.filters) ? 'Matching News' : 'Latest News'}
      </h2>

      {loaded?.filters.subject && <About loaded={loaded} onClear={onClear} />}
      {!isCurrent && failure}
      <div ref={list} className="card-grid" aria-busy={status === 'loading' && !isCurrent}>
        <NewsCards items={shown} />
        {!loaded && status !== 'failed' && <Skeletons count={SKELETONS} />}
      </div>
      {loaded && shown.length === 0 && <Nothing loaded={loaded} onClear={onClear} />}
      {isCurrent && failure}

      <div className="mt-8 flex flex-col items-center gap-4">
        <p role="status" className="text-center text-sm text-muted">
          {loaded && describe(loaded, shown.length)}
        </p>
        {loaded?.edge && (
          // A disabled button would lose the focus.
          <button
            type="button"
            className="button button-quiet aria-disabled:opacity-60"
            aria-disabled={status === 'loading' || !isCurrent}
            onClick={() => {
              if (status === 'loading' || !isCurrent) return;
              expectMore();
              loadOlder();
            }}
          >
            Load Older News
          </button>
        )}
      </div>
    </section>
  );
}

/** The one filter that has no field: it comes from a subject's page. */
function About({ loaded, onClear }: { loaded: Loaded; onClear(): void }): ReactNode {
  const { subject: slug } = loaded.filters;
  const subject = loaded.items[0]?.subjects.find((named) => named.slug === slug);

  return (
    <p className="mb-4 text-sm text-muted">
      Only news about <strong className="text-ink">{subject?.name ?? slug}</strong>.{' '}
      <button type="button" className="text-link" onClick={onClear}>
        Show all news
      </button>
    </p>
  );
}

function Nothing({ loaded, onClear }: { loaded: Loaded; onClear(): void }): ReactNode {
  if (!isFiltered(loaded.filters)) return <EmptyNotice>{NO_NEWS}</EmptyNotice>;

  return (
    <EmptyNotice>
      No {loaded.edge ? 'recent ' : ''}news items match your filters.{' '}
      <button type="button" className="text-link" onClick={onClear}>
        Clear filters
      </button>
    </EmptyNotice>
  );
}

function describe({ filters, total, edge }: Loaded, shown: number): string {
  const [some, all] = [shown, total].map((count) => count.toLocaleString('en-US'));
  const showing = `Showing ${some} of ${all} news items`;
  if (!filters.watchlist || !edge) return showing;

  return `${showing}. Your watchlist was checked back to ${formatDay(edge.createdAt, 'short')}.`;
}
