import { Merge, Split } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { DeskRow, StoryReport } from '../../contract/desk.ts';
import { refresh, useQuery } from '../api/index.ts';
import { Button, LoadError, Time } from '../components/index.ts';
import { StoryChoices } from './StoryChoices.tsx';
import { mergeWith, splitOff } from './triage.ts';

/** What an opened row shows: each outlet's headline, excerpt and link. */
export function StoryReports({ row }: { row: DeskRow }): ReactNode {
  const story = row.groupId === null ? null : { params: { id: row.groupId } };
  const {
    data: items = [],
    error,
    loading,
    reload,
  } = useQuery('GET /api/admin/desk/groups/:id/items', story);
  const [ticked, setTicked] = useState<number[]>([]);

  // A fetch may add reports before the row is opened again.
  useEffect(() => () => refresh('/api/admin/desk/groups'), []);

  const leaving = ticked.filter((id) => items.some((item) => item.id === id));
  const canSplit = items.length > 1;

  return (
    <div className="mt-3 space-y-3 border-t pt-3" aria-busy={loading}>
      {error && <LoadError title="Failed to load the reports" error={error} onRetry={reload} />}
      {items.length === 0 && <p className="max-w-prose wrap-anywhere">{row.excerpt}</p>}

      {items.map((item) => (
        <div key={item.id} className="flex gap-3">
          {canSplit && (
            <input
              type="checkbox"
              aria-label={`Select: ${item.title}`}
              checked={ticked.includes(item.id)}
              onChange={({ target }) =>
                setTicked(
                  target.checked ? [...ticked, item.id] : ticked.filter((id) => id !== item.id),
                )
              }
              className="mt-0.5 size-4 shrink-0 accent-accent"
            />
          )}
          <Report item={item} isPrimary={item.link === row.primarySource?.url} />
        </div>
      ))}

      {row.groupId !== null && (
        <div className="flex flex-wrap items-center gap-2">
          {canSplit && (
            <Button
              size="small"
              icon={Split}
              disabled={leaving.length === 0 || leaving.length === items.length}
              onClick={() => splitOff(row, leaving)}
            >
              Split off selected
            </Button>
          )}
          <Button size="small" icon={Merge} onClick={() => mergeWith(row)}>
            Merge with another story
          </Button>
        </div>
      )}
      {row.groupId !== null && <StoryChoices row={row} />}
    </div>
  );
}

function Report({ item, isPrimary }: { item: StoryReport; isPrimary: boolean }): ReactNode {
  return (
    <div className="min-w-0 max-w-prose space-y-0.5 wrap-anywhere">
      <p className="font-medium">
        {item.link ? (
          <a href={item.link} target="_blank" rel="noreferrer" className="link">
            {item.title}
          </a>
        ) : (
          item.title
        )}
      </p>
      <p className="text-muted text-xs">
        {item.source} · <Time value={item.publishedAt} />
        {isPrimary && <span className="font-medium text-ink"> · Primary source</span>}
      </p>
      <p>{item.excerpt}</p>
    </div>
  );
}
