import {
  Bookmark,
  BookmarkCheck,
  Check,
  ExternalLink,
  List,
  Plus,
  RotateCcw,
  X,
} from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { DeskRow } from '../../contract/desk.ts';
import type { IssueBlock } from '../../document/blocks/block.ts';
import { counted } from '../../lib/text.ts';
import { SeverityBadge } from '../../ui/SeverityBadge.tsx';
import { Button, classes, IconButton, Time } from '../components/index.ts';
import { toggleKept } from './choices.ts';
import { dismiss } from './dismissals.ts';
import { openRun } from './filters.ts';
import { $expanded, $selected, keyOf } from './rows.ts';
import { StoryMarks } from './StoryMarks.tsx';
import { StoryReports } from './StoryReports.tsx';
import { addToDraft, mergeWith, openSource, removeFromDraft } from './triage.ts';

interface Props {
  row: DeskRow;
  selected: boolean;
  expanded: boolean;
  dismissed: boolean;
  /** Another story waits to be merged with one. */
  offersMerge: boolean;
  inDraft: IssueBlock | undefined;
}

export const StoryRow = memo(function StoryRow(props: Props): ReactNode {
  const { row, selected, expanded } = props;
  const { run } = row;
  const key = keyOf(row);

  return (
    <li
      onFocus={() => $selected.set(key)}
      className={classes(
        'scroll-my-20 border-l-3 px-3 py-3 sm:px-4',
        selected ? 'border-l-accent bg-accent-soft/40' : 'border-l-transparent',
      )}
    >
      <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-2">
        <div className="min-w-0 flex-1 basis-72 space-y-1">
          <h3 className="font-semibold text-[0.9375rem] leading-snug">
            <button
              type="button"
              id={key}
              aria-expanded={run ? undefined : expanded}
              onClick={() => (run ? openRun(run.key) : $expanded.set(expanded ? null : key))}
              className="text-left wrap-anywhere hover:text-accent"
            >
              {run ? `${run.stories.length} advisories from ${row.sources[0]}` : row.title}
            </button>
          </h3>
          {run ? (
            <p className="line-clamp-2 text-muted wrap-anywhere">
              {run.stories.map(({ title }) => title).join(' · ')}
            </p>
          ) : (
            <Facts row={row} />
          )}
        </div>
        <Actions {...props} />
      </div>
      {expanded && !run && <StoryReports row={row} />}
    </li>
  );
});

function Facts({ row }: { row: DeskRow }): ReactNode {
  return (
    <>
      <p className="text-muted">
        <SeverityBadge severity={row.severity} />{' '}
        <span className="ml-1">
          {row.automatic ? `Automatic: ${row.reasons.join(', ')}` : 'Rated by you'}
        </span>
      </p>
      <p className="text-muted text-xs wrap-anywhere">
        <span className="font-medium text-ink">
          {row.sources.length > 1 ? counted(row.sources.length, 'outlet') : row.sources[0]}
        </span>
        {row.sources.length > 1 && `, led by ${row.sources[0]}`} ·{' '}
        {row.priority !== null && `feed priority ${row.priority} · `}
        <span title={row.categoryReason}>{row.category}</span> ·{' '}
        <Time value={row.publishedAt} as="date" />
      </p>
      <StoryMarks row={row} />
      {row.note && (
        <p className="whitespace-pre-line border-l-2 pl-2 italic wrap-anywhere">
          <span className="sr-only">Your note: </span>
          {row.note}
        </p>
      )}
    </>
  );
}

function Actions({ row, dismissed, offersMerge, inDraft }: Props): ReactNode {
  if (offersMerge) {
    return (
      <Button size="small" aria-describedby={keyOf(row)} onClick={() => mergeWith(row)}>
        Merge with this
      </Button>
    );
  }

  const shared = { size: 'small', 'aria-describedby': keyOf(row) } as const;
  const dismissal = (
    <IconButton
      {...shared}
      icon={dismissed ? RotateCcw : X}
      label={dismissed ? 'Bring back' : 'Dismiss'}
      onClick={() => dismiss([row])}
    />
  );

  const { run } = row;
  if (run) {
    return (
      <div className="flex items-center gap-1">
        <Button {...shared} icon={List} onClick={() => openRun(run.key)}>
          Show each
        </Button>
        {dismissal}
      </div>
    );
  }

  return (
    <div className="flex items-center gap-1">
      <Button
        {...shared}
        variant={inDraft ? 'ghost' : 'secondary'}
        icon={inDraft ? Check : Plus}
        aria-pressed={inDraft !== undefined}
        onClick={() => (inDraft ? removeFromDraft(inDraft) : addToDraft(row))}
        className="w-20"
      >
        {inDraft ? 'Added' : 'Add'}
      </Button>
      <IconButton
        {...shared}
        icon={ExternalLink}
        label="Open the source"
        onClick={() => openSource(row)}
      />
      <IconButton
        {...shared}
        icon={row.kept === 'waiting' ? BookmarkCheck : Bookmark}
        label="Keep for next week"
        aria-pressed={row.kept === 'waiting'}
        onClick={() => toggleKept(row)}
        className={classes((row.followUp !== null || dismissed) && 'invisible')}
      />
      {dismissal}
    </div>
  );
}
