import { CircleAlert, List, Pencil, RefreshCw, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Feed } from '../../contract/feeds.ts';
import { counted } from '../../lib/text.ts';
import { api, useAction } from '../api/index.ts';
import { Badge, classes, confirm, IconButton, Time, toast } from '../components/index.ts';
import { setParameters } from '../navigation.ts';
import { CATEGORY_LABELS, refreshFeeds } from './feeds-api.ts';
import { fetchNow } from './fetch-state.ts';

interface FeedRowProps {
  feed: Feed;
  isFetching: boolean;
  onEdit(feed: Feed): void;
}

export function FeedRow({ feed, isFetching, onEdit }: FeedRowProps): ReactNode {
  const { id, name, url, category, priority, active, quiet, lastFetched, itemCount } = feed;
  const deletion = useAction(() => deleteFeed(feed), 'Failed to delete RSS feed');

  return (
    <li className={classes('flex flex-wrap items-center gap-x-6 gap-y-1', !active && 'text-muted')}>
      <div className="min-w-0 flex-1 basis-full md:basis-0">
        <div className="flex flex-wrap items-center gap-x-1.5">
          <h3 className="mr-1 min-w-0 font-medium wrap-anywhere">{name}</h3>
          <Badge tone={active ? 'success' : 'neutral'}>{active ? 'Active' : 'Inactive'}</Badge>
          <Badge tone="outline">P{priority}</Badge>
        </div>
        <p className="mt-0.5 truncate text-muted text-xs" title={url}>
          {url}
        </p>
      </div>
      <div className="space-y-0.5 text-muted text-xs max-md:flex-1 md:w-52">
        <p>
          {CATEGORY_LABELS[category]} · {counted(itemCount, 'item')}
        </p>
        <p>
          {lastFetched ? (
            <>
              Last: <Time value={lastFetched} />
            </>
          ) : (
            'Never fetched'
          )}
        </p>
      </div>
      <div className="-mx-2 flex">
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
      {feed.lastError && <LastError feed={feed} />}
      {quiet && <Quiet newest={feed.newestItemDate} />}
    </li>
  );
}

function LastError({ feed }: { feed: Feed }): ReactNode {
  const { lastError, lastAttempt, failures, nextFetch, active } = feed;

  return (
    <div className="flex basis-full gap-2 text-small">
      <CircleAlert className="mt-0.5 size-4 shrink-0 text-danger" />
      <div className="min-w-0 wrap-anywhere">
        <p className="text-danger">{lastError}</p>
        <p className="text-muted text-xs">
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
    <p className="flex basis-full flex-wrap items-center gap-2 text-muted text-xs">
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
