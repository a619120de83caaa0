import { useStore } from '@nanostores/react';
import { ArrowLeft, Inbox } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { Button, classes, EmptyState, LoadError, Loading, Notice } from '../components/index.ts';
import { $currentBlocks } from '../editor/for-other-tabs.ts';
import { WaysToSave } from '../inbox/WaysToSave.tsx';
import { navigate } from '../navigation.ts';
import { dismiss } from './dismissals.ts';
import { $filterQuery, $filters, clearFilters, type Filters, setFilters } from './filters.ts';
import { $openKey } from './open-story.ts';
import { $desk, advisoriesOf, hasStory, keyOf, loadMoreRows, reloadRows } from './rows.ts';
import { StoryRow } from './StoryRow.tsx';
import { $merging, storyInDraft } from './triage.ts';

const VIEW_HINTS: Partial<Record<string, string>> = {
  trusted: 'Reports that only one outlet has: a feed of priority 8 or more, or a primary source.',
  kept: 'Press the bookmark on a story to keep it for the issue after this one.',
};

export function StoryList({ hasFeeds }: { hasFeeds: boolean }): ReactNode {
  const { rows, remaining, loading, error } = useStore($desk);
  const filters = useStore($filters);
  const filterQuery = useStore($filterQuery);
  const openKey = useStore($openKey);
  const merging = useStore($merging);
  const draft = useStore($currentBlocks);

  const dismissed = filters.view === 'dismissed';
  const followUps = rows?.filter(({ followUp }) => followUp) ?? [];
  const hint = VIEW_HINTS[filters.view ?? ''];

  return (
    // Its key takes a list with other filters back to the top.
    <div key={filterQuery} className="relative min-h-0 flex-1 overflow-y-auto" aria-busy={loading}>
      <div
        className={classes(
          'z-10 space-y-2 border-b bg-page p-1.5 empty:hidden',
          merging && 'sticky top-0',
        )}
      >
        {error !== undefined && (
          <LoadError title="Failed to load the desk" error={error} onRetry={reloadRows} />
        )}
        {filters.run && (
          <Button
            variant="ghost"
            size="small"
            icon={ArrowLeft}
            onClick={() => setFilters({ run: '' })}
          >
            Back to all stories
          </Button>
        )}
        {followUps.length > 1 && !dismissed && (
          <Button variant="ghost" size="small" onClick={() => dismiss(followUps)}>
            Dismiss all follow-ups
          </Button>
        )}
        {merging && (
          <Notice
            title="Choose the story to merge with"
            actions={
              <Button size="small" onClick={() => $merging.set(null)}>
                Cancel
              </Button>
            }
          >
            {merging.title}
          </Notice>
        )}
      </div>
      {hint && <p className="border-b px-4 py-2 text-muted text-xs">{hint}</p>}

      {!rows && error === undefined && <Loading>Loading stories...</Loading>}
      {rows?.length === 0 && remaining === 0 && <NoStories filters={filters} hasFeeds={hasFeeds} />}
      <ol aria-label="Stories" className="divide-y" onClickCapture={ignoreSecondClick}>
        {rows?.map((row) => (
          <StoryRow
            key={keyOf(row)}
            row={row}
            isOpen={hasStory(row, openKey)}
            dismissed={dismissed}
            offersMerge={
              !!merging && !row.followUp && !advisoriesOf(row) && row.groupId !== merging.groupId
            }
            inDraft={storyInDraft(row, draft)}
          />
        ))}
      </ol>

      <div className="grid gap-2 border-t p-3 empty:hidden">
        {remaining > 0 && (
          <Button pending={loading} onClick={loadMoreRows}>
            Show more stories
          </Button>
        )}
      </div>
    </div>
  );
}

/** The second half of a double click would hit whatever has moved under the pointer. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1 && event.target instanceof Element && event.target.closest('button, a')) {
    event.preventDefault();
    event.stopPropagation();
  }
}

function NoStories({ filters, hasFeeds }: { filters: Filters; hasFeeds: boolean }): ReactNode {
  if (filters.view === 'inbox' && Object.keys(filters).length === 1) {
    return (
      <EmptyState icon={Inbox} title="The inbox is empty">
        <WaysToSave />
      </EmptyState>
    );
  }

  if (Object.keys(filters).length > 0) {
    return (
      <EmptyState
        icon={Inbox}
        title="No story matches"
        action={<Button onClick={clearFilters}>Clear the filters</Button>}
      />
    );
  }

  return (
    <EmptyState
      icon={Inbox}
      title={hasFeeds ? 'The desk is clear' : 'No feeds yet'}
      action={<Button onClick={() => navigate('feeds')}>Go to RSS Feeds</Button>}
    >
      {hasFeeds
        ? 'Fetch the feeds for new stories, or choose a longer range.'
        : 'Add the feeds that you read. Their items are grouped into stories here.'}
    </EmptyState>
  );
}
