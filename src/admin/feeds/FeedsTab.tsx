import { useStore } from '@nanostores/react';
import { LockKeyhole, Plus, RefreshCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Feed } from '../../contract/feeds.ts';
import { showLogin } from '../api/index.ts';
import { Button, EmptyState, LoadError, Loading, PageHeader, Tabs } from '../components/index.ts';
import { setParameters, useAskedAction, useParameter } from '../navigation.ts';
import { NewsPanel } from '../news/NewsPanel.tsx';
import { ProcessButton } from '../news/ProcessButton.tsx';
import { FeedDialog } from './FeedDialog.tsx';
import { FeedList } from './FeedList.tsx';
import { FetchStatus } from './FetchStatus.tsx';
import { useFeeds } from './feeds-api.ts';
import { $fetch, fetchNow } from './fetch-state.ts';
import { RecommendedList } from './RecommendedList.tsx';
import { ReportList } from './ReportList.tsx';

export function FeedsTab(): ReactNode {
  const { data: feeds, error, reload } = useFeeds();
  const [dialog, setDialog] = useState<{ feed?: Feed } | null>(null);
  const isFetching = useStore($fetch)?.step === 'running';

  useAskedAction('add', () => setDialog({}));

  if (error?.status === 401) return <AuthenticationRequired />;
  return (
    <>
      <PageHeader
        title="RSS Feed Management"
        description="Manage automated news feed sources for content aggregation"
        actions={
          <>
            <Button
              icon={RefreshCw}
              pending={isFetching}
              disabled={!feeds}
              onClick={() => fetchNow(feeds ?? [])}
            >
              Fetch Now
            </Button>
            <ProcessButton />
            <Button icon={Plus} variant="primary" onClick={() => setDialog({})}>
              Add Feed
            </Button>
          </>
        }
      />
      {error && (
        <div className="mb-6">
          <LoadError title={`Error loading RSS feeds: ${error.message}`} onRetry={reload} />
        </div>
      )}
      {feeds && <FetchStatus feeds={feeds} />}
      {feeds && <Views feeds={feeds} onEdit={(feed) => setDialog({ feed })} />}
      {!feeds && !error && <Loading>Loading RSS feeds...</Loading>}
      {dialog && <FeedDialog feed={dialog.feed} onClose={() => setDialog(null)} />}
    </>
  );
}

function Views({ feeds, onEdit }: { feeds: Feed[]; onEdit(feed: Feed): void }): ReactNode {
  const activeCount = feeds.filter(({ active }) => active).length;
  const views = [
    {
      id: 'feeds',
      label: `Active Feeds (${activeCount})`,
      content: <FeedList feeds={feeds} onEdit={onEdit} />,
    },
    { id: 'items', label: 'Recent Items', content: <ReportList feeds={feeds} /> },
    { id: 'recommended', label: 'Recommended', content: <RecommendedList feeds={feeds} /> },
    { id: 'news', label: 'News', content: <NewsPanel /> },
  ] as const;

  const wanted = useParameter('view');
  const open = views.find(({ id }) => id === wanted) ?? views[0];
  return (
    <Tabs
      label="Feed views"
      tabs={views}
      value={open.id}
      onChange={(view) => setParameters({ view, feed: null })}
    >
      {open.content}
    </Tabs>
  );
}

function AuthenticationRequired(): ReactNode {
  return (
    <>
      <PageHeader
        title="Authentication Required"
        description="Admin access is required to manage RSS feeds"
      />

      <EmptyState
        icon={LockKeyhole}
        title="Please log in to the admin panel to access RSS feed management."
        action={
          <Button variant="primary" onClick={showLogin}>
            Go to Admin Login
          </Button>
        }
      />
    </>
  );
}
