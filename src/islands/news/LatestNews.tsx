import { type ReactNode, useEffect } from 'react';
import { counted } from '../../lib/text.ts';
import { EmptyNotice, FailureNotice, Skeletons } from '../../ui/list-states.tsx';
import { keptList } from '../keep-place.ts';
import { NewsCards, NO_NEWS } from './NewsCards.tsx';
import { useNews } from './use-news.ts';

const ITEMS = 10;
const SKELETONS = 4;

export function LatestNews(): ReactNode {
  const { items, total, status, retry } = useNews(ITEMS);

  // The cards are taller than their skeletons, so they push /#subscribe out of sight.
  useEffect(() => {
    if (items && !keptList('news')) document.querySelector(':target')?.scrollIntoView();
  }, [items]);

  if (status === 'failed') return <FailureNotice what="The news" onRetry={retry} />;
  if (items?.length === 0) return <EmptyNotice>{NO_NEWS}</EmptyNotice>;

  return (
    <>
      <div className="card-grid lg:grid-cols-2" aria-busy={!items}>
        {items ? <NewsCards items={items} level={3} /> : <Skeletons count={SKELETONS} />}
      </div>
      {total > ITEMS && (
        <p className="mt-8 text-center">
          <a href="/news" className="button button-quiet">
            View All News ({counted(total, 'story', 'stories')})
          </a>
        </p>
      )}
    </>
  );
}
