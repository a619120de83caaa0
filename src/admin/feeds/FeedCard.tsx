import { CircleAlert, List, Pencil, RefreshCw, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Feed } from '../../contract/feeds.ts';
import { counted } from '../../lib/text.ts';
import { api, useAction } from '../api/index.ts';
import { Badge, classes, confirm, IconButton, Time, toast } from '../components/index.ts';
import { setParameters } from '../navigation.ts';
import { CATEGORY_LABELS, refreshFeeds } from './feeds-api.ts';
import { fetchNow } from './fetch-state.ts';

interface FeedCardProps {
  feed: Feed;
  isFetching: boolean;
  onEdit(feed: Feed): void;
}

export function FeedCard({ feed, isFetching, onEdit }: FeedCardProps): ReactNode {
  const { id, name, url, category, priority, active, quiet, lastFetched, itemCount } = feed;
  const deletion = useAction(() => deleteFeed(feed), 'Failed to delete RSS feed');

  return (
    <li
      className={classes(
        'card flex flex-col gap-2',
        !active && 'border-dashed bg-transparent text-muted shadow-none',
      )}
    >
      <div className="flex items-start justify-between gap-3">
        <h3 className="min-w-0 font-semibold text-base wrap-anywhere">{name}</h3>
        <div className="flex gap-1.5 pt-0.5">
          <Badge tone={active ? 'success' : 'neutral'}>{active ? 'Active' : 'Inactive'}</Badge>
          <Badge tone="outline">P{priority}</Badge>
        </div>
      </div>
      <p className="line-clamp-2 text-muted text-xs wrap-anywhere">{url}</p>
      <p className="text-muted">
        {CATEGORY_LABELS[category]} · {counted(itemCount, 'item')}
      </p>
      {feed.lastError && <LastError feed={feed} />}
      {quiet && <Quiet newest={feed.newestItemDate} />}

      <div className="-mb-2 mt-auto flex flex-wrap items-center justify-between gap-x-3">
        <p className="text-muted text-xs">
          {lastFetched ? (
            <>
              Last: <Time value={lastFetched} />
            </>
          ) : (
            'Never fetched'
          )}
        </p>
        <div className="-mr-2 ml-auto flex">
          <IconButton
            size="small"
            icon={List}
            label={`View items of ${name}`}
            onClick={() => setParameters({ view: 'items', feed: id })}
          />
          <IconButton
            size="small"
            icon={RefreshCw}
            label={`Fetch ${name}`}
            pending={isFetching}
            onClick={() => fetchNow(feed)}
          />
          <IconButton
            size="small"
            icon={Pencil}
            label={`Edit ${name}`}
            onClick={() => onEdit(feed)}
          />
          <IconButton
            size="small"
            icon={Trash2}
            label={`Delete ${name}`}
            onClick={() => deletion.run()}
          />
        </div>
      </div>
    </li>
  );
}

function LastError({ feed }: { feed: Feed }): ReactNode {
  const { lastError, lastAttempt, failures, nextFetch, active } = feed;

  return (
    <div className="flex gap-2 rounded-md bg-danger-soft p-2.5">
      <CircleAlert className="mt-0.5 size-4 shrink-0 text-danger" />
      <div className="min-w-0 wrap-anywhere">
        <p className="text-ink">{lastError}</p>
        <p className="mt-0.5 text-danger text-xs">
          Failed {failures > 1 && `${failures} times, most recently `}
          {lastAttempt && <Time value={lastAttempt} />}.
          {active && nextFetch && (
            <>
              {' '}
              Next try after <Time value={nextFetch} />.
            </>
          )}
        </p>
      </div>
    </div>
  );
}

function Quiet({ newest }: { newest: string | null }): ReactNode {
  return (
    <p className="flex flex-wrap items-center gap-2 text-muted">
      <Badge tone="warning">Gone quiet</Badge>
      {newest ? (
        <span>
          Nothing new since <Time value={newest} as="date" />
        </span>
      ) : (
        'It lists no items'
      )}
    </p>
  );
}

async function deleteFeed({ id, name }: Feed): Promise<void> {
  const agreed = await confirm({
    title: `Delete “${name}”?`,
    description:
      'Its items go with it. The news stays, and so does every story that you have worked on or that another feed reports.',
    confirmLabel: 'Delete',
    danger: true,
  });
  if (!agreed) return;

  await api('DELETE /api/admin/rss-feeds/:id', { params: { id } });
  refreshFeeds();
  toast({ title: 'RSS feed deleted successfully' });
}
