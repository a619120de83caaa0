import { Check, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { DEFAULT_PRIORITY, type Feed, type RecommendedFeed } from '../../contract/feeds.ts';
import { addressKey } from '../../lib/urls.ts';
import { api, useAction, useQuery } from '../api/index.ts';
import { Button, LoadError, Loading, toast } from '../components/index.ts';
import { CATEGORY_LABELS, refreshFeeds } from './feeds-api.ts';

export function RecommendedList({ feeds }: { feeds: Feed[] }): ReactNode {
  const { data, error, reload } = useQuery('GET /api/admin/rss-feeds/recommended');
  if (!data) {
    if (error)
      return <LoadError title="Error loading recommended feeds" error={error} onRetry={reload} />;
    return <Loading>Loading RSS feeds...</Loading>;
  }

  // By name too, because a feed's address follows its redirects.
  const subscribed = new Set(feeds.flatMap(({ name, url }) => [name, addressKey(url)]));
  return (
    <ul aria-label="Recommended feeds" className="grid grid-cols-1 gap-x-10 md:grid-cols-2">
      {data.map((feed) => (
        <RecommendedRow
          key={feed.url}
          feed={feed}
          isAdded={subscribed.has(addressKey(feed.url)) || subscribed.has(feed.name)}
        />
      ))}
    </ul>
  );
}

function RecommendedRow({ feed, isAdded }: { feed: RecommendedFeed; isAdded: boolean }): ReactNode {
  const adding = useAction(async () => {
    await api('POST /api/admin/rss-feeds', {
      body: { ...feed, priority: DEFAULT_PRIORITY, active: true },
    });
    refreshFeeds();
    toast({ title: 'RSS feed added successfully' });
  }, 'Failed to add RSS feed');

  return (
    <li className="flex items-center justify-between gap-3 border-b py-3">
      <div className="min-w-0">
        <div className="flex flex-wrap items-baseline gap-x-2">
          <h3 className="font-medium">{feed.name}</h3>
          <p className="text-muted text-xs">{CATEGORY_LABELS[feed.category]}</p>
        </div>
        <p className="mt-0.5 truncate text-muted text-xs" title={feed.url}>
          {feed.url}
        </p>
      </div>
      <Button
        size="small"
        variant={isAdded ? 'ghost' : 'secondary'}
        icon={isAdded ? Check : Plus}
        disabled={isAdded}
        pending={adding.pending}
        onClick={() => adding.run()}
      >
        {isAdded ? 'Added' : 'Add'}
      </Button>
    </li>
  );
}
