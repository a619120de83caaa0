import { type ReactNode, useEffect } from 'react';
import { counted } from '../../lib/text.ts';
import { EmptyNotice, FailureNotice, Skeletons } from '../../ui/list-states.tsx';
import { keptList } from '../keep-place.ts';
import { NewsCards, NO_NEWS } from './NewsCards.tsx';
import { useTopNews } from './use-top-news.ts';

const ITEMS = 10;
const SKELETONS = 4;

export function LatestNews(): ReactNode {
  const { top, hasFailed, retry } = useTopNews(ITEMS);
  const hasArrived = top !== undefined;

  // The cards are taller than their skeletons, so they push /#subscribe out of sight.
  useEffect(() => {
    if (hasArrived && !keptList('top')) document.querySelector(':target')?.scrollIntoView();
  }, [hasArrived]);

  if (top?.items.length === 0) return <EmptyNotice>{NO_NEWS}</EmptyNotice>;

  // Retry hands the focus to its parent, which an island's own element can't take.
  return (
    <div>
      <div className="card-grid lg:grid-cols-2" aria-busy={!top && !hasFailed}>
        {top && <NewsCards items={top.items} rank="top" />}
        {!top && !hasFailed && <Skeletons count={SKELETONS} />}
      </div>
      {hasFailed && <FailureNotice what="The news" onRetry={retry} />}
      {top && top.total > ITEMS && (
        <p className="mt-8 text-center">
          <a href="/news" className="button button-quiet">
            View All News ({counted(top.total, 'story', 'stories')})
          </a>
        </p>
      )}
    </div>
  );
}
