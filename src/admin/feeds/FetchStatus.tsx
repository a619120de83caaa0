import { useStore } from '@nanostores/react';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Feed, FeedResult } from '../../contract/feeds.ts';
import { counted } from '../../lib/text.ts';
import { Card, IconButton, Notice } from '../components/index.ts';
import { $fetch, summarise } from './fetch-state.ts';
import { OutcomeLines, type ReportLine } from './OutcomeLines.tsx';

/** The progress of Fetch Now, and then each feed's result. */
export function FetchStatus({ feeds }: { feeds: Feed[] }): ReactNode {
  const state = useStore($fetch);
  if (!state) return <Backlog feeds={feeds} />;
  if (state.step === 'running') return <Progress before={state.feeds} now={feeds} />;

  const failuresFirst = state.results.toSorted(
    (a, b) => Number(!a.error) - Number(!b.error) || b.newItems - a.newItems,
  );
  return (
    <Card
      title="Fetch results"
      description={summarise(state.results)}
      actions={
        <IconButton
          icon={X}
          size="small"
          label="Dismiss results"
          onClick={() => $fetch.set(null)}
        />
      }
      className="mb-6"
    >
      <OutcomeLines label="Result of each feed" lines={failuresFirst.map(toLine)} />
    </Card>
  );
}

function Backlog({ feeds }: { feeds: Feed[] }): ReactNode {
  const overdue = feeds.filter((feed) => feed.overdue).length;
  if (overdue === 0) return null;

  return (
    <div className="mb-6">
      <Notice tone="warning" title="Fetching is behind">
        {counted(overdue, 'feed has', 'feeds have')} waited for more than one scheduled run. Either
        the scheduled work is not running, or it has more feeds than it can fetch. Fetch Now catches
        up.
      </Notice>
    </div>
  );
}

function Progress({ before, now }: { before: Feed[]; now: Feed[] }): ReactNode {
  const attempts = new Map(now.map(({ id, lastAttempt }) => [id, lastAttempt]));
  const done = before.filter(({ id, lastAttempt }) => attempts.get(id) !== lastAttempt).length;

  return (
    <Card className="mb-6">
      <p role="status" className="font-medium">
        {done < before.length
          ? `Fetching: ${done} of ${counted(before.length, 'feed')} done`
          : 'Grouping the new items...'}
      </p>
      <progress
        aria-label="Feeds fetched"
        value={done}
        max={before.length}
        className="mt-3 block h-2 w-full appearance-none overflow-hidden rounded-full bg-sunken [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-sunken [&::-webkit-progress-value]:bg-accent"
      />
    </Card>
  );
}

function toLine({ name, status, newItems, updatedItems, error }: FeedResult): ReportLine {
  if (status === 'failed') return { name, note: error, badge: 'Failed', tone: 'danger' };
  if (status === 'waiting') {
    return {
      name,
      note: `Its server asked for a pause. ${error}`,
      badge: 'Waiting',
      tone: 'warning',
    };
  }

  const changes = [
    newItems > 0 && `${newItems} new`,
    updatedItems > 0 && `${updatedItems} updated`,
  ];
  const badge = changes.filter(Boolean).join(', ');
  return badge ? { name, badge, tone: 'success' } : { name, badge: 'Nothing new', tone: 'neutral' };
}
