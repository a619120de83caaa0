import { Check, ExternalLink, History, Plus, RotateCcw, X } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { DeskRow } from '../../contract/desk.ts';
import type { StoryBlock } from '../../document/story-block.ts';
import { counted } from '../../lib/text.ts';
import { cvePath } from '../../lib/urls.ts';
import { SeverityBadge } from '../../ui/SeverityBadge.tsx';
import { Badge, Button, classes, IconButton, Time } from '../components/index.ts';
import { $expanded, $selected, keyOf } from './rows.ts';
import { StoryReports } from './StoryReports.tsx';
import { addToDraft, dismiss, mergeWith, openSource, removeFromDraft } from './triage.ts';

const SHOWN_CVES = 3;

interface Props {
  row: DeskRow;
  selected: boolean;
  expanded: boolean;
  dismissed: boolean;
  /** Another story waits to be merged with one. */
  offersMerge: boolean;
  inDraft: StoryBlock | undefined;
}

export const StoryRow = memo(function StoryRow(props: Props): ReactNode {
  const { row, selected, expanded } = props;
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
              aria-expanded={expanded}
              onClick={() => $expanded.set(expanded ? null : key)}
              className="text-left wrap-anywhere hover:text-accent"
            >
              {row.title}
            </button>
          </h3>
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
          <Marks row={row} />
        </div>
        <Actions {...props} />
      </div>
      {expanded && <StoryReports row={row} />}
    </li>
  );
});

function Marks({ row }: { row: DeskRow }): ReactNode {
  const cves = [...new Set([...row.knownExploited, ...row.cves])];
  if (cves.length === 0 && row.coverage.length === 0) return null;

  return (
    <div className="flex flex-wrap items-center gap-x-3 text-xs *:py-1">
      {row.followUp && <Badge tone="danger">Follow-up</Badge>}
      {row.coverage.slice(0, 3).map(({ issueNumber, url, through }) => (
        <a
          key={issueNumber}
          href={url}
          target="_blank"
          rel="noreferrer"
          title={`By ${through}`}
          className="link inline-flex items-center gap-1 font-medium"
        >
          <History className="size-3" />
          Covered in #{issueNumber}
        </a>
      ))}
      {cves.slice(0, SHOWN_CVES).map((id) => (
        <a
          key={id}
          href={cvePath(id)}
          target="_blank"
          rel="noreferrer"
          className="text-muted hover:underline"
        >
          <span className="font-mono">{id}</span>
          {row.knownExploited.includes(id) && (
            <span className="font-medium text-danger"> known exploited</span>
          )}
        </a>
      ))}
      {cves.length > SHOWN_CVES && (
        <span className="text-muted">and {cves.length - SHOWN_CVES} more</span>
      )}
    </div>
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
        icon={dismissed ? RotateCcw : X}
        label={dismissed ? 'Bring back' : 'Dismiss'}
        onClick={() => dismiss([row])}
      />
    </div>
  );
}
