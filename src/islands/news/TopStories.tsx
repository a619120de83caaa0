import type { ReactNode } from 'react';
import { FailureNotice, Skeletons } from '../../ui/list-states.tsx';
import { NewsCards } from './NewsCards.tsx';
import { useTopNews } from './use-top-news.ts';

/** The lead, and three rows of two. */
const STORIES = 7;
const SKELETONS = 2;

/** It stays loaded while it is hidden, so that clearing a filter brings it back at once. */
export function TopStories({ hidden }: { hidden: boolean }): ReactNode {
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
