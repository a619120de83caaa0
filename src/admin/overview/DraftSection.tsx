import { CircleCheck, CircleDashed, PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Check } from '../../contract/checks.ts';
import type { IssueBrief, IssueRecord } from '../../contract/issues.ts';
import { blocksOfKind } from '../../document/blocks/block.ts';
import { issueLabel } from '../../lib/issue-number.ts';
import { counted } from '../../lib/text.ts';
import { useQuery } from '../api/index.ts';
import { SUMMED } from '../checks/summed.ts';
import { Button, Card, Time } from '../components/index.ts';
import { navigate } from '../navigation.ts';
import { Awaited } from './Awaited.tsx';

const LISTED = 5;

export function DraftSection(): ReactNode {
  const state = useQuery('GET /api/admin/desk/draft');

  return (
    <Card role="group" aria-label="This week’s draft" className="sm:p-6">
      <Awaited query={state} what="the draft">
        {({ current }) => (current ? <Draft draft={current} /> : <NoDraft />)}
      </Awaited>
    </Card>
  );
}

function NoDraft(): ReactNode {
  return (
    <>
      <h3 className="font-semibold text-lg tracking-tight">No draft is under way</h3>
      <p className="mt-1 text-muted">
        Your first pick on the Desk starts one, and so does your first word.
      </p>
      <div className="mt-5 flex flex-wrap gap-2">
        <Button variant="primary" onClick={() => navigate('desk')}>
          Pick stories
        </Button>
        <Button onClick={() => navigate('editor')}>Start writing</Button>
      </div>
    </>
  );
}

function Draft({ draft }: { draft: IssueBrief }): ReactNode {
  const { id, title, issueNumber, updatedAt } = draft;
  const record = useQuery('GET /api/admin/newsletters/:id', { params: { id } });
  const checks = useQuery('GET /api/admin/newsletters/:id/checks', {
    params: { id },
    query: { links: 'skip' },
  });

  return (
    <>
      <p className="font-medium text-accent text-small">{issueLabel(issueNumber)} · Draft</p>
      <h3 className="mt-1 text-balance font-bold font-serif text-2xl tracking-tight wrap-anywhere">
        {title || 'Untitled'}
      </h3>
      <Awaited query={record} what="the draft">
        {(issue) => (
          <>
            <p className="mt-1.5 text-muted text-small">
              {counted(blocksOfKind('story', issue.blocks).length, 'story', 'stories')} ·{' '}
              {counted(blocksOfKind('brief', issue.blocks).length, 'brief')} · Edited{' '}
              <Time value={updatedAt} as="relative" />
            </p>
            <Awaited query={checks} what="its checks">
              {(found) => <Lacks lacks={whatItLacks(issue, found)} />}
            </Awaited>
          </>
        )}
      </Awaited>
      <Button
        variant="primary"
        icon={PenLine}
        className="mt-5"
        onClick={() => navigate('editor', { issue: id })}
      >
        Continue writing
      </Button>
    </>
  );
}

function Lacks({ lacks }: { lacks: string[] }): ReactNode {
  if (lacks.length === 0) {
    return (
      <p className="mt-4 flex gap-2">
        <CircleCheck className="mt-0.5 size-4 shrink-0 text-success" />
        Nothing is missing. Its links are checked in the editor.
      </p>
    );
  }

  return (
    <ul aria-label="What it lacks" className="mt-4 space-y-1.5">
      {lacks.slice(0, LISTED).map((lack) => (
        <li key={lack} className="flex gap-2 wrap-anywhere">
          <CircleDashed className="mt-0.5 size-4 shrink-0 text-warning" />
          {lack}
        </li>
      ))}
      {lacks.length > LISTED && (
        <li className="pl-6 text-muted">and {lacks.length - LISTED} more in the editor</li>
      )}
    </ul>
  );
}

/** What stands between a draft and its readers, a line for each kind of work. */
function whatItLacks(
  { title, summary, blocks }: Pick<IssueRecord, 'title' | 'summary' | 'blocks'>,
  checks: Check[],
): string[] {
  const missing = [
    !title.trim() && 'It has no title.',
    !summary.trim() && 'It has no summary.',
    blocks.length === 0 && 'It has no text.',
  ];

  // Links are not fetched for this, so each would count as unchecked. The settings are no part of it.
  const warnings = checks.filter(
    ({ code, place }) => code !== 'UNCHECKED_LINK' && place.field !== 'settings',
  );
  const summed = [...Map.groupBy(warnings, ({ code }) => code)].map(
    ([code, [first, ...others]]) => {
      const more = others.length > 0 ? ` (${others.length} more like it)` : '';
      return SUMMED[code]?.(others.length + 1) ?? `${first?.message}${more}`;
    },
  );
  return [...missing.filter((line) => line !== false), ...summed];
}
