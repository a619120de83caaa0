import { useStore } from '@nanostores/react';
import {
  ArrowLeft,
  Bookmark,
  BookmarkCheck,
  Check,
  ChevronDown,
  ChevronUp,
  Info,
  ListPlus,
  Plus,
  RotateCcw,
  X,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { DeskRow } from '../../contract/desk.ts';
import type { IssueBlock } from '../../document/blocks/block.ts';
import { Button, IconButton } from '../components/index.ts';
import { $showsDetails, toggleDetails, toggleKept } from './choices.ts';
import { dismiss } from './dismissals.ts';
import { $filters } from './filters.ts';
import { closePane } from './open-story.ts';
import { advisoriesOf, moveSelection } from './rows.ts';
import { addToDraft, removeFromDraft } from './triage.ts';

interface Props {
  row: DeskRow | undefined;
  inDraft: IssueBlock | undefined;
}

export function PaneBar({ row, inDraft }: Props): ReactNode {
  const dismissed = useStore($filters).view === 'dismissed';
  const showsDetails = useStore($showsDetails);
  const isOne = row !== undefined && !advisoriesOf(row);
  const isStory = isOne && row.groupId !== null;

  return (
    <div
      role="toolbar"
      aria-label="This story"
      className="flex items-center gap-0.5 border-b px-1 py-1.5 lg:gap-1 lg:px-4 lg:py-2.5"
    >
      <IconButton
        icon={ArrowLeft}
        label="Back to the stories"
        onClick={closePane}
        className="lg:hidden"
      />
      {isOne && (
        <Button
          size="small"
          variant={inDraft ? 'ghost' : 'secondary'}
          icon={inDraft ? Check : Plus}
          aria-pressed={inDraft !== undefined}
          onClick={() => (inDraft ? removeFromDraft(inDraft) : addToDraft(row, 'story'))}
        >
          {inDraft ? 'In the draft' : 'Add story'}
        </Button>
      )}
      {isOne && !inDraft && (
        <Button
          size="small"
          variant="ghost"
          icon={ListPlus}
          aria-label="Add brief"
          onClick={() => addToDraft(row, 'brief')}
          className="max-sm:px-2"
        >
          <span className="max-sm:hidden">Add brief</span>
        </Button>
      )}

      <span className="flex-1" />
      {isStory && !dismissed && (
        <IconButton
          size="small"
          icon={row.kept === 'waiting' ? BookmarkCheck : Bookmark}
          label="Keep for next week"
          aria-pressed={row.kept === 'waiting'}
          onClick={() => toggleKept(row)}
        />
      )}
      {row && (
        <IconButton
          size="small"
          icon={dismissed ? RotateCcw : X}
          label={dismissed ? 'Bring back' : 'Dismiss'}
          onClick={() => dismiss([row])}
        />
      )}
      {isStory && (
        <IconButton
          size="small"
          icon={Info}
          label="Rating and grouping"
          aria-pressed={showsDetails}
          onClick={toggleDetails}
        />
      )}
      <IconButton
        size="small"
        icon={ChevronUp}
        label="Previous story"
        onClick={() => moveSelection(-1)}
        className="max-sm:hidden"
      />
      <IconButton
        size="small"
        icon={ChevronDown}
        label="Next story"
        onClick={() => moveSelection(1)}
      />
    </div>
  );
}
