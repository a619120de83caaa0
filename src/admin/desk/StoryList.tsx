import { useStore } from '@nanostores/react';
import { Inbox, Undo2 } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import type { DeskRow } from '../../contract/desk.ts';
import { counted } from '../../lib/text.ts';
import { Button, EmptyState, LoadError, Loading, Notice } from '../components/index.ts';
import { $currentBlocks } from '../editor/for-other-tabs.ts';
import { navigate } from '../navigation.ts';
import { dismiss } from './dismissals.ts';
import { $filters, clearFilters, type Filters, setFilters } from './filters.ts';
import { $desk, $expanded, $selected, keyOf, loadMoreRows, reloadRows } from './rows.ts';
import { StoryRow } from './StoryRow.tsx';
import { $merging, storyInDraft } from './triage.ts';
import { $undoSteps, undo } from './undo.ts';

const VIEW_HINTS: Partial<Record<string, string>> = {
  trusted: 'Reports that only one outlet has: a feed of priority 8 or more, or a primary source.',
  kept: 'Press the bookmark on a story to keep it for the issue after this one.',
};

export function StoryList({ hasFeeds }: { hasFeeds: boolean }): ReactNode {
  const { rows, remaining, loading, error } = useStore($desk);
  const filters = useStore($filters);
  const selected = useStore($selected);
  const expanded = useStore($expanded);
  const merging = useStore($merging);
  const draft = useStore($currentBlocks);

  const failure = error !== undefined && (
    <LoadError title="Failed to load the desk" error={error} onRetry={reloadRows} />
  );
  if (!rows) return failure || <Loading>Loading stories...</Loading>;

  const dismissed = filters.view === 'dismissed';
  return (
    <div className="space-y-3">
      {failure}
      {VIEW_HINTS[filters.view ?? ''] && (
        <p className="text-muted">{VIEW_HINTS[filters.view ?? '']}</p>
      )}
      {filters.run && (
        <Notice
          title="One outlet’s advisories"
          actions={<Button onClick={() => setFilters({ run: '' })}>Back to all stories</Button>}
        />
      )}
      {merging && (
        <Notice
          title="Choose the story to merge with"
          actions={<Button onClick={() => $merging.set(null)}>Cancel</Button>}
          className="sticky top-2 z-10 shadow-md"
        >
          {merging.title}
        </Notice>
      )}

      <div className="card overflow-hidden p-0" aria-busy={loading}>
        <ListHeader rows={rows} remaining={remaining} dismissed={dismissed} />
        {rows.length + remaining === 0 && <NoStories filters={filters} hasFeeds={hasFeeds} />}
        <ol aria-label="Stories" className="divide-y" onClickCapture={ignoreSecondClick}>
          {rows.map((row) => (
            <StoryRow
              key={keyOf(row)}
              row={row}
              selected={keyOf(row) === selected}
              expanded={keyOf(row) === expanded}
              dismissed={dismissed}
              offersMerge={
                !!merging && !row.followUp && !row.run && row.groupId !== merging.groupId
              }
              inDraft={storyInDraft(row, draft)}
            />
          ))}
        </ol>
      </div>

      {remaining > 0 && (
        <Button pending={loading} onClick={loadMoreRows} className="w-full">
          Show more stories
        </Button>
      )}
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

function ListHeader(props: { rows: DeskRow[]; remaining: number; dismissed: boolean }): ReactNode {
  const { rows, remaining, dismissed } = props;
  const canUndo = useStore($undoSteps).length > 0;
  const followUps = rows.filter(({ followUp }) => followUp);

  return (
    <div className="flex min-h-11 flex-wrap items-center gap-x-2 border-b px-4 py-1">
      <p role="status" className="mr-auto text-muted">
        {followUps.length > 0 && `${counted(followUps.length, 'follow-up')} and `}
        {counted(rows.length - followUps.length + remaining, 'story', 'stories')}
      </p>
      {followUps.length > 1 && !dismissed && (
        <Button variant="ghost" size="small" onClick={() => dismiss(followUps)}>
          Dismiss all follow-ups
        </Button>
      )}
      <Button variant="ghost" size="small" icon={Undo2} disabled={!canUndo} onClick={undo}>
        Undo
      </Button>
    </div>
  );
}

function NoStories({ filters, hasFeeds }: { filters: Filters; hasFeeds: boolean }): ReactNode {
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
