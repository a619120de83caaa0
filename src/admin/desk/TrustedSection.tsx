import { useStore } from '@nanostores/react';
import { Check, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useQuery } from '../api/index.ts';
import { Button, IconButton, Section } from '../components/index.ts';
import { $currentBlocks } from '../editor/for-other-tabs.ts';
import { $filters, setFilters } from './filters.ts';
import { openRow } from './rows.ts';
import { addToDraft, removeFromDraft, storyInDraft } from './triage.ts';

const SHOWN = 4;

/** The best of the Trusted view. With one outlet each, they would not reach the top of the list. */
export function TrustedSection(): ReactNode {
  const { from, to, view } = useStore($filters);
  const draft = useStore($currentBlocks);
  const query = { from, to, view: 'trusted', limit: SHOWN + 1 };
  const { data: rows = [] } = useQuery('GET /api/admin/desk', view ? null : { query });

  const shown = rows.filter(({ run }) => !run).slice(0, SHOWN);
  if (shown.length === 0) return null;

  return (
    <Section
      title="From one trusted source"
      actions={
        <Button
          variant="ghost"
          size="small"
          onClick={() => setFilters({ view: 'trusted', run: '' })}
        >
          All
        </Button>
      }
    >
      <ul className="space-y-2.5">
        {shown.map((row) => {
          const inDraft = storyInDraft(row, draft);
          return (
            <li key={row.groupId} className="flex items-start gap-2">
              <div className="min-w-0 flex-1 wrap-anywhere">
                <button
                  type="button"
                  onClick={() => openRow(row)}
                  className="min-h-6 text-left hover:text-accent"
                >
                  {row.title}
                </button>
                <p className="text-muted text-xs">{row.sources[0]}</p>
              </div>
              <IconButton
                size="small"
                icon={inDraft ? Check : Plus}
                label={`Add ${row.title}`}
                aria-pressed={inDraft !== undefined}
                onClick={() => (inDraft ? removeFromDraft(inDraft) : addToDraft(row))}
              />
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
