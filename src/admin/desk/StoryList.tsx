import { useStore } from '@nanostores/react';
import { Inbox, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DeskRow } from '../../contract/desk.ts';
import { counted } from '../../lib/text.ts';
import { Button, EmptyState, LoadError, Loading, Notice } from '../components/index.ts';
import { $currentStories } from '../editor/for-other-tabs.ts';
import { navigate } from '../navigation.ts';
import { $filters, type Filters, setFilters } from './filters.ts';
import { $desk, $expanded, $selected, keyOf, loadMoreRows, reloadRows } from './rows.ts';
import { StoryRow } from './StoryRow.tsx';
import { $merging, $undoSteps, dismiss, storyInDraft, undo } from './triage.ts';

export function StoryList({ hasFeeds }: { hasFeeds: boolean }): ReactNode {
  const { rows, remaining, loading, error } = useStore($desk);
  const filters = useStore($filters);
  const selected = useStore($selected);
  const expanded = useStore($expanded);
  const merging = useStore($merging);
  const draft = useStore($currentStories);

  const failure = error !== undefined && (
    <LoadError title="Failed to load the desk" error={error} onRetry={reloadRows} />
  );
  if (!rows) return failure || <Loading>Loading stories...</Loading>;

  const dismissed = filters.view === 'dismissed';
  return (
    <div className="space-y-3">
      {failure}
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
        <ol aria-label="Stories" className="divide-y">
          {rows.map((row) => (
            <StoryRow
              key={keyOf(row)}
              row={row}
              selected={keyOf(row) === selected}
              expanded={keyOf(row) === expanded}
              dismissed={dismissed}
              offersMerge={!!merging && !row.followUp && row.groupId !== merging.groupId}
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
    const clear = (): void =>
      setFilters({ q: '', severity: '', category: '', view: '', from: '', to: '' });
    return (
      <EmptyState
        icon={Inbox}
        title="No story matches"
        action={<Button onClick={clear}>Clear the filters</Button>}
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
