import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import type { NewsItem } from '../../contract/news.ts';
import { NewsCard } from '../../ui/NewsCard.tsx';
import { watchedIn } from './matching.ts';
import { $watchlist } from './watchlist.ts';

export const NO_NEWS = 'No news items available at the moment. Please check back later.';

interface Props {
  items: NewsItem[];
  /** They are top stories. With `lead`, the first takes the whole width. */
  rank?: 'lead' | 'top';
}

export function NewsCards({ items, rank }: Props): ReactNode {
  const watchlist = useStore($watchlist);

  return items.map((item, index) => (
    <NewsCard
      key={item.id}
      item={item}
      level={3}
      watched={watchedIn(item, watchlist)}
      rank={rank && index > 0 ? 'top' : rank}
    />
  ));
}
