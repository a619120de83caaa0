import { Check, CornerDownRight, List, Plus, RotateCcw, StickyNote, X } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { DeskRow, Seen } from '../../contract/desk.ts';
import type { IssueBlock } from '../../document/blocks/block.ts';
import { counted } from '../../lib/text.ts';
import { SeverityBadge } from '../../ui/SeverityBadge.tsx';
import { Badge, Button, classes, IconButton, Time } from '../components/index.ts';
import { dismiss } from './dismissals.ts';
import { openRun } from './filters.ts';
import { advisoriesOf, idOf, isFresh, keyOf, openRow, turnsOf } from './rows.ts';
import { StoryBadges } from './StoryMarks.tsx';
import { addToDraft, mergeWith, removeFromDraft } from './triage.ts';

interface Props {
  row: DeskRow;
  isOpen: boolean;
  dismissed: boolean;
  /** Another story waits to be merged with one. */
  offersMerge: boolean;
  inDraft: IssueBlock | undefined;
}

const SEEN_LABELS: Partial<Record<Seen, string>> = { new: 'New', grown: 'New reports' };

/** What happened, and who reports it. The reasons for its rating are in the pane. */
export const StoryRow = memo(function StoryRow(props: Props): ReactNode {
  const { row, isOpen } = props;
  const advisories = advisoriesOf(row);
  const turns = turnsOf(row);
  const seenLabel =
    (row.seen && SEEN_LABELS[row.seen]) ?? (row.run?.stories.some(isFresh) && SEEN_LABELS.grown);

  return (
    <li
      data-key={keyOf(row)}
      className={classes(
        'relative scroll-my-12 pt-3 pr-2 pb-1.5 pl-4',
        isOpen ? 'bg-accent-soft/60 shadow-[inset_3px_0] shadow-accent' : 'hover:bg-sunken/60',
      )}
    >
      <h3
        className={classes(
          'pr-2 leading-snug',
          row.seen === 'read' ? 'font-normal' : 'font-semibold',
        )}
      >
        <button
          type="button"
          id={idOf(keyOf(row))}
          aria-current={isOpen || undefined}
          onClick={() => openRow(row)}
          className="text-left outline-none wrap-anywhere after:absolute after:inset-0 after:-outline-offset-2 after:outline-accent focus-visible:after:outline-2"
        >
          {advisories
            ? `${advisories.stories.length} advisories from ${row.sources[0]}`
            : row.title}
        </button>
      </h3>
      <p className="mt-1 line-clamp-2 pr-2 text-muted text-small wrap-anywhere">
        {advisories ? advisories.stories.map(({ title }) => title).join(' · ') : row.excerpt}
      </p>

      {turns.length > 0 && (
        <p className="mt-1 flex items-center gap-1.5 pr-2 text-muted text-small">
          <CornerDownRight className="size-3 shrink-0" />
          <span className="truncate">
            <span className="text-ink">{counted(turns.length, 'more turn')}:</span>{' '}
            {turns[0]?.title}
          </span>
        </p>
      )}
      {row.note && (
        <p className="mt-1 flex items-center gap-1.5 pr-2 text-small italic">
          <StickyNote className="size-3 shrink-0 text-muted" aria-label="Your note" />
          <span className="truncate">{row.note}</span>
        </p>
      )}
      <div className="mt-1.5 flex flex-wrap items-center gap-1.5 empty:hidden">
        {seenLabel && <Badge className="bg-accent! text-on-accent!">{seenLabel}</Badge>}
        <StoryBadges row={row} />
      </div>

      <div className="mt-0.5 flex items-center gap-2">
        {!(row.automatic && row.severity === 'low') && <SeverityBadge severity={row.severity} />}
        <p className="min-w-0 flex-1 truncate text-muted text-xs">
          {row.sources.length > 1 ? counted(row.sources.length, 'outlet') : row.sources[0]} ·{' '}
          <Time value={row.publishedAt} as="relative" />
        </p>
        {/* The keys go on acting on the open story, so a click must not take the focus. */}
        <div
          className="relative flex items-center"
          onMouseDownCapture={(event) => event.preventDefault()}
        >
          <Actions {...props} />
        </div>
      </div>
    </li>
  );
});

function Actions({ row, dismissed, offersMerge, inDraft }: Props): ReactNode {
  const shared = { size: 'small', 'aria-describedby': idOf(keyOf(row)) } as const;
  const advisories = advisoriesOf(row);

  if (offersMerge) {
    return (
      <Button {...shared} onClick={() => mergeWith(row)}>
        Merge with this
      </Button>
    );
  }

  return (
    <>
      {advisories ? (
        <IconButton
          {...shared}
          icon={List}
          label="Show each"
          onClick={() => openRun(advisories.key)}
        />
      ) : (
        <IconButton
          {...shared}
          icon={inDraft ? Check : Plus}
          label={inDraft ? 'Added' : 'Add'}
          aria-pressed={inDraft !== undefined}
          onClick={() => (inDraft ? removeFromDraft(inDraft) : addToDraft(row))}
        />
      )}
      <IconButton
        {...shared}
        icon={dismissed ? RotateCcw : X}
        label={dismissed ? 'Bring back' : 'Dismiss'}
        onClick={() => dismiss([row])}
      />
    </>
  );
}
