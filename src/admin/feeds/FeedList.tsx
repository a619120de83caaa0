import { useStore } from '@nanostores/react';
import { Rss } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { AUTOMATIC_PRIORITY, type Feed } from '../../contract/feeds.ts';
import { Button, Checkbox, EmptyState, Input } from '../components/index.ts';
import { setParameters, useParameter } from '../navigation.ts';
import { FeedRow } from './FeedRow.tsx';
import { CATEGORY_LABELS, NOT_PUBLIC_YET } from './feeds-api.ts';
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
  const onlyTroubled = useParameter('only') === 'troubled';
  const fetching = useStore($fetch);

  const troubled = feeds.filter(({ lastError, quiet }) => lastError || quiet);
  const failingFirst = feeds.toSorted((a, b) => Number(!a.lastError) - Number(!b.lastError));
  const shown = (onlyTroubled ? troubled : failingFirst).filter(({ name, url, category }) =>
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
            className="sm:min-h-8 sm:max-w-64 sm:py-1"
          />
        )}
        {(troubled.length > 0 || onlyTroubled) && (
          <Checkbox
            label={`Only failing or quiet (${troubled.length})`}
            checked={onlyTroubled}
            onChange={({ target }) =>
              setParameters({ only: target.checked ? 'troubled' : null }, { replace: true })
            }
          />
        )}
        <OpmlButtons canExport={feeds.length > 0} />
      </div>

      {feeds.some(({ active }) => active) && !feeds.some(makesNews) && (
        <p className="mb-4 max-w-3xl text-muted text-small">{NOT_PUBLIC_YET}</p>
      )}
      {shown.length > 0 ? (
        <ul aria-label="Feeds" className="rows border-y">
          {shown.map((feed) => (
            <FeedRow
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
      ) : feeds.length > 0 ? (
        <EmptyState title="No feed matches">Change the filter to see more.</EmptyState>
      ) : (
        <NoFeeds />
      )}
    </>
  );
}

function makesNews({ active, priority }: Feed): boolean {
  return active && priority >= AUTOMATIC_PRIORITY;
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
