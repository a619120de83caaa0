import { Merge, Split } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { DeskRow } from '../../contract/desk.ts';
import type { Source } from '../../contract/reading.ts';
import { Button, Checkbox } from '../components/index.ts';
import { StoryChoices } from './StoryChoices.tsx';
import { mergeWith, splitOff } from './triage.ts';

/** The machine's reasons, and the ways to correct its rating and grouping. */
export function StoryDetails({ row, sources }: { row: DeskRow; sources: Source[] }): ReactNode {
  const [ticked, setTicked] = useState<number[]>([]);

  const reports = sources.flatMap(({ reportId: id, name, title }) =>
    id ? { id, name, title } : [],
  );
  const leaving = ticked.filter((id) => reports.some((report) => report.id === id));
  const canSplit = reports.length > 1;

  return (
    <div className="space-y-4 rounded-lg border p-3 sm:p-4">
      <p className="text-muted text-small">
        {row.automatic ? `Automatic: ${row.reasons.join(', ')}` : 'Rated by you'} · feed priority{' '}
        {row.priority}
      </p>
      <StoryChoices row={row} />

      {canSplit && (
        <div className="grid gap-1 border-t pt-3">
          {reports.map(({ id, name, title }) => (
            <Checkbox
              key={id}
              aria-label={`Select: ${title}`}
              label={
                <span className="text-small wrap-anywhere">
                  {title} <span className="text-muted">({name})</span>
                </span>
              }
              checked={ticked.includes(id)}
              onChange={({ target }) =>
                setTicked(target.checked ? [...ticked, id] : ticked.filter((other) => other !== id))
              }
            />
          ))}
        </div>
      )}
      <div className="flex flex-wrap items-center gap-2">
        {canSplit && (
          <Button
            size="small"
            icon={Split}
            disabled={leaving.length === 0 || leaving.length === reports.length}
            onClick={() => splitOff(row, leaving)}
          >
            Split off selected
          </Button>
        )}
        <Button size="small" icon={Merge} onClick={() => mergeWith(row)}>
          Merge with another story
        </Button>
      </div>
    </div>
  );
}
