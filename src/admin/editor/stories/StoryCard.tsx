import { ArrowDown, ArrowUp, ChevronRight, Trash2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { StoryBlock } from '../../../document/story-block.ts';
import { SeverityBadge } from '../../../ui/SeverityBadge.tsx';
import { classes, IconButton } from '../../components/index.ts';
import { removeStory } from '../state/story-blocks.ts';
import { editor } from '../this-tab.ts';
import { focusWhenShown, idOf, setFolded } from '../view.ts';
import { RewriteBadge } from './RewriteBadge.tsx';
import { StoryFields } from './StoryFields.tsx';

interface Props {
  story: StoryBlock;
  index: number;
  isLast: boolean;
  isFolded: boolean;
  onMove(from: number, to: number): void;
}

/** Memoised, so that a keystroke renders one story and not twelve. */
export const StoryCard = memo(function StoryCard(props: Props): ReactNode {
  const { story, index, isLast, isFolded, onMove } = props;
  const name = `story ${index + 1}`;

  function remove(): void {
    removeStory(editor.$workingCopy.get(), story.id);
    focusWhenShown({ field: 'undo', storyId: story.id });
  }

  // At either end the button stays focusable, or the keyboard would lose its place.
  function moveProps(to: number, isPossible: boolean): object {
    if (isPossible) return { onClick: () => onMove(index, to) };
    return { 'aria-disabled': true, className: 'cursor-default opacity-40' };
  }

  return (
    <li className="card relative p-0">
      <h4 className="p-1.5 sm:pr-28 sm:pl-2.5">
        <button
          type="button"
          id={idOf({ field: 'heading', storyId: story.id })}
          aria-expanded={!isFolded}
          className="flex flex-wrap items-center gap-x-2 rounded-md px-1.5 text-left sm:w-full sm:flex-nowrap"
          onClick={() => setFolded(story.id, !isFolded)}
        >
          <ChevronRight
            className={classes('size-4 shrink-0 text-muted', !isFolded && 'rotate-90')}
          />
          <span className="shrink-0 font-semibold leading-8">Story {index + 1}</span>{' '}
          {isFolded && <Outline story={story} />}
        </button>
      </h4>
      <div className="absolute top-1.5 right-1.5 flex gap-0.5 sm:right-2.5">
        <IconButton
          size="small"
          icon={ArrowUp}
          label={`Move ${name} up`}
          {...moveProps(index - 1, index > 0)}
        />
        <IconButton
          size="small"
          icon={ArrowDown}
          label={`Move ${name} down`}
          {...moveProps(index + 1, !isLast)}
        />
        <IconButton size="small" icon={Trash2} label={`Remove ${name}`} onClick={remove} />
      </div>
      {!isFolded && <StoryFields story={story} />}
    </li>
  );
});

function Outline({ story }: { story: StoryBlock }): ReactNode {
  return (
    <>
      <SeverityBadge severity={story.severity} />{' '}
      <span className="min-w-0 wrap-anywhere max-sm:basis-full max-sm:pb-1 sm:truncate">
        {story.title}
      </span>{' '}
      <RewriteBadge story={story} className="max-sm:mb-1 sm:ml-auto" />
    </>
  );
}
