import { useStore } from '@nanostores/react';
import { Rss } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Feed } from '../../contract/feeds.ts';
import { Button, Card, Checkbox, EmptyState, Input } from '../components/index.ts';
import { setParameters } from '../navigation.ts';
import { FeedCard } from './FeedCard.tsx';
import { CATEGORY_LABELS } from './feeds-api.ts';
import { $fetch } from './fetch-state.ts';
import { OpmlButtons } from './OpmlButtons.tsx';

export function FeedList({
  feeds,
  onEdit,
}: {
  feeds: Feed[];
  onEdit(feed: Feed): void;
}): ReactNode {
  const [search, setSearch] = useState('');
  const [onlyTroubled, setOnlyTroubled] = useState(false);
  const fetching = useStore($fetch);

  const troubled = feeds.filter(({ lastError, quiet }) => lastError || quiet);
  const shown = (onlyTroubled ? troubled : feeds).filter(({ name, url, category }) =>
    `${name} ${url} ${CATEGORY_LABELS[category]}`
      .toLowerCase()
      .includes(search.trim().toLowerCase()),
  );

  return (
    <>
      <div className="mb-4 flex flex-wrap items-center gap-x-4 gap-y-2">
        {feeds.length > 0 && (
          <Input
            type="search"
            aria-label="Find a feed"
            placeholder="Find a feed"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
            className="sm:max-w-64"
          />
        )}
        {(troubled.length > 0 || onlyTroubled) && (
          <Checkbox
            label={`Only failing or quiet (${troubled.length})`}
            checked={onlyTroubled}
            onChange={({ target }) => setOnlyTroubled(target.checked)}
          />
        )}
        <OpmlButtons canExport={feeds.length > 0} />
      </div>

      {shown.length > 0 ? (
        <ul aria-label="Feeds" className="grid grid-cols-1 gap-4 md:grid-cols-2 xl:grid-cols-3">
          {shown.map((feed) => (
            <FeedCard
              key={feed.id}
              feed={feed}
              onEdit={onEdit}
              isFetching={
                fetching?.step === 'running' &&
                fetching.feeds.some(
                  ({ id, lastAttempt }) => id === feed.id && lastAttempt === feed.lastAttempt,
                )
              }
            />
          ))}
        </ul>
      ) : (
        <Card>
          {feeds.length > 0 ? (
            <EmptyState title="No feed matches">Change the filter to see more.</EmptyState>
          ) : (
            <NoFeeds />
          )}
        </Card>
      )}
    </>
  );
}

function NoFeeds(): ReactNode {
  return (
    <EmptyState
      icon={Rss}
      title="No feeds yet"
      action={
        <Button onClick={() => setParameters({ view: 'recommended' })}>Browse suggestions</Button>
      }
    >
      Add one by its address, import your reader's OPML file, or start with well-known security
      feeds.
    </EmptyState>
  );
}
