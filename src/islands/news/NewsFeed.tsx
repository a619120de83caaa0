import { useStore } from '@nanostores/react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { FailureNotice, Skeletons } from '../../ui/list-states.tsx';
import { writeParameters } from '../address.ts';
import { type Filters, filtersInAddress, isFiltered, NO_FILTERS } from './filters.ts';
import { NewsCards } from './NewsCards.tsx';
import { NewsFilters } from './NewsFilters.tsx';
import { NewsList } from './NewsList.tsx';
import { useTopNews } from './use-top-news.ts';
import { WatchlistBar } from './WatchlistBar.tsx';
import { $watchlist } from './watchlist.ts';

/** The lead, and three rows of two. */
const STORIES = 7;
const SKELETONS = 2;

const TYPING_PAUSE_MS = 300;

export function NewsFeed(): ReactNode {
  const watchlist = useStore($watchlist, { ssr: 'initial' });
  const [typed, setTyped] = useState(NO_FILTERS);
  const [asked, setAsked] = useState<Filters>();
  const fields = useRef<HTMLFieldSetElement>(null);
  const pause = useRef<number>(undefined);

  useEffect(() => {
    const shared = filtersInAddress();
    setTyped(shared);
    setAsked(shared);
  }, []);

  function change(some: Partial<Filters>): void {
    const next = { ...typed, ...some };
    setTyped(next);
    writeParameters(some);

    clearTimeout(pause.current);
    pause.current = window.setTimeout(() => setAsked(next), some.q ? TYPING_PAUSE_MS : 0);
  }

  function clear(): void {
    change(NO_FILTERS);
    // The button that was pressed is about to go.
    fields.current?.querySelector('input')?.focus();
  }

  return (
    <div className="noscript:hidden">
      {/* Disabled until the island has loaded, so that nothing typed is lost. */}
      <fieldset ref={fields} disabled={!asked} className="mb-8 min-w-0" aria-label="Filters">
        <NewsFilters filters={typed} onChange={change} />
        <WatchlistBar
          products={watchlist}
          only={typed.watchlist !== ''}
          onOnlyChange={(only) => change({ watchlist: only ? 'only' : '' })}
        />
      </fieldset>

      <TopStories hidden={!asked || isFiltered(asked)} />
      <NewsList filters={asked} watchlist={watchlist} onClear={clear} />
    </div>
  );
}

/** It stays loaded while it is hidden, so that clearing a filter brings it back at once. */
function TopStories({ hidden }: { hidden: boolean }): ReactNode {
  const { top, hasFailed, retry } = useTopNews(STORIES);
  if (hidden || top?.items.length === 0) return null;

  return (
    <section aria-labelledby="top-stories" className="mb-12">
      <h2 id="top-stories" className="eyebrow mb-3">
        Top Stories
      </h2>
      <div className="card-grid lg:grid-cols-2" aria-busy={!top && !hasFailed}>
        {top && <NewsCards items={top.items} rank="lead" />}
        {!top && !hasFailed && <Skeletons count={SKELETONS} />}
      </div>
      {hasFailed && <FailureNotice what="The top stories" onRetry={retry} />}
    </section>
  );
}
