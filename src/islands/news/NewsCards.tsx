import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import type { NewsItem } from '../../contract/news.ts';
import { NewsCard } from '../../ui/NewsCard.tsx';
import { watchedIn } from './matching.ts';
import { $watchlist } from './watchlist.ts';

export const NO_NEWS = 'No news items available at the moment. Please check back later.';

export function NewsCards({ items, level }: { items: NewsItem[]; level: 2 | 3 }): ReactNode {
  const watchlist = useStore($watchlist);

  return items.map((item) => (
    <NewsCard key={item.id} item={item} level={level} watched={watchedIn(item, watchlist)} />
  ));
}
