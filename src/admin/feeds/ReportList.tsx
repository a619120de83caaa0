import { ExternalLink, Inbox } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Feed, FeedReport } from '../../contract/feeds.ts';
import { truncate } from '../../lib/text.ts';
import { useQuery } from '../api/index.ts';
import {
  Badge,
  Button,
  EmptyState,
  LoadError,
  Loading,
  Select,
  Time,
} from '../components/index.ts';
import { setParameters, useParameter } from '../navigation.ts';

const PAGE_SIZE = 50;
const PREVIEW_LENGTH = 200;

export function ReportList({ feeds }: { feeds: Feed[] }): ReactNode {
  const wanted = useParameter('feed');
  const feedId = feeds.find(({ id }) => String(id) === wanted)?.id ?? '';

  return (
    <div>
      <Select
        aria-label="Filter by feed"
        value={feedId}
        onChange={({ target }) => setParameters({ feed: target.value || null })}
        className="mb-4 sm:min-h-8 sm:max-w-64 sm:py-1"
      >
        <option value="">All feeds</option>
        {feeds
          .toSorted((a, b) => a.name.localeCompare(b.name))
          .map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
      </Select>
      <ReportPages key={feedId} feedId={feedId || undefined} />
    </div>
  );
}

/** Each page opens the next after its own last item, so a refresh leaves no gap between them. */
function ReportPages({ feedId, before }: { feedId?: number; before?: number }): ReactNode {
  const {
    data: items,
    error,
    reload,
  } = useQuery('GET /api/admin/rss-items', { query: { limit: PAGE_SIZE, feedId, before } });
  const [showsMore, setShowsMore] = useState(false);

  if (!items) {
    if (error) return <LoadError title="Error loading items" error={error} onRetry={reload} />;
    return <Loading>Loading items...</Loading>;
  }
  if (items.length === 0 && !before) {
    return (
      <EmptyState icon={Inbox} title="No items yet">
        Items arrive every half hour from the active feeds, or at once if you fetch.
      </EmptyState>
    );
  }

  const lastOfFullPage = items[PAGE_SIZE - 1];
  return (
    <>
      {items.map((item) => (
        <ItemRow key={item.id} item={item} />
      ))}
      {lastOfFullPage && showsMore && <ReportPages feedId={feedId} before={lastOfFullPage.id} />}
      {lastOfFullPage && !showsMore && (
        <div className="pt-2 text-center">
          <Button onClick={() => setShowsMore(true)}>Load older items</Button>
        </div>
      )}
    </>
  );
}

function ItemRow({ item }: { item: FeedReport }): ReactNode {
  const { title, link, content, feedName, publishedDate, processed, similarity } = item;

  return (
    <article className="space-y-1 border-t py-3 wrap-anywhere">
      <div className="flex flex-wrap items-start justify-between gap-x-3 gap-y-1.5">
        <h3 className="min-w-0 flex-1 basis-72 font-semibold">{title}</h3>
        <div className="flex gap-1.5 pt-0.5">
          {similarity > 0 && <Badge tone="outline">{Math.round(similarity * 100)}% similar</Badge>}
          <Badge tone={processed ? 'success' : 'neutral'}>
            {processed ? 'Processed' : 'Pending'}
          </Badge>
        </div>
      </div>
      {content && <p className="max-w-3xl text-muted">{truncate(content, PREVIEW_LENGTH)}</p>}
      <p className="flex flex-wrap items-center gap-x-3 text-muted text-xs">
        <span>
          {feedName} · <Time value={publishedDate} />
        </span>
        {link && (
          <a
            href={link}
            target="_blank"
            rel="noopener noreferrer"
            className="inline-flex min-h-6 items-center gap-1 font-medium text-accent hover:underline"
          >
            View Source <ExternalLink className="size-3" />
          </a>
        )}
      </p>
    </article>
  );
}
