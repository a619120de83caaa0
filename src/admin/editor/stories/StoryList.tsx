import { useStore } from '@nanostores/react';
import { Newspaper, Plus, Undo2 } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { newStoryBlock, type StoryBlock } from '../../../document/story-block.ts';
import { Button, EmptyState } from '../../components/index.ts';
import { navigate } from '../../navigation.ts';
import { addStories, isSourcesWords, moveStory, undoRemoval } from '../state/story-blocks.ts';
import type { WorkingCopyState } from '../state/working-copy.ts';
import { editor } from '../this-tab.ts';
import { $foldedStories, focusWhenShown, goTo, idOf } from '../view.ts';
import { AddFromAddress } from './AddFromAddress.tsx';
import { StoryCard } from './StoryCard.tsx';

interface Props {
  stories: StoryBlock[];
  removed: WorkingCopyState['removed'];
}

export function StoryList({ stories, removed }: Props): ReactNode {
  const folded = useStore($foldedStories);
  const [announcement, setAnnouncement] = useState('');

  const move = useCallback((from: number, to: number) => {
    moveStory(editor.$workingCopy.get(), from, to);
    setAnnouncement(`Moved to position ${to + 1}.`);
    requestAnimationFrame(() => document.activeElement?.scrollIntoView({ block: 'nearest' }));
  }, []);

  const rows = stories.map((story, index) => (
    <StoryCard
      key={story.id}
      story={story}
      index={index}
      isLast={index === stories.length - 1}
      isFolded={folded.includes(story.id)}
      onMove={move}
    />
  ));
  for (const { story, index } of removed.toReversed()) {
    rows.splice(index, 0, <RemovedStory key={`removed ${story.id}`} story={story} />);
  }

  return (
    <section aria-labelledby="news-stories" className="space-y-3 py-2">
      <ListHeading stories={stories} folded={folded} />
      {rows.length > 0 ? <ol className="space-y-2">{rows}</ol> : <NoStories />}
      <div className="flex flex-wrap gap-2">
        <Button id={idOf({ field: 'stories' })} icon={Plus} onClick={addBlankStory}>
          Add Story
        </Button>
        <AddFromAddress />
      </div>
      <p aria-live="polite" className="sr-only">
        {announcement}
      </p>
    </section>
  );
}

function addBlankStory(): void {
  const story = newStoryBlock();
  addStories(editor.$workingCopy.get(), [story]);
  goTo({ field: 'title', storyId: story.id });
}

function ListHeading({
  stories,
  folded,
}: {
  stories: StoryBlock[];
  folded: readonly string[];
}): ReactNode {
  const unwritten = stories.filter(isSourcesWords);
  const isAllFolded = stories.every((story) => folded.includes(story.id));

  return (
    <div className="flex min-h-8 flex-wrap items-center gap-x-1">
      <h3 id="news-stories" className="mr-auto font-semibold text-base">
        News Stories
      </h3>
      {unwritten.length > 0 && (
        <Button
          size="small"
          variant="ghost"
          onClick={() => goTo({ field: 'description', storyId: unwritten[0]?.id })}
        >
          {unwritten.length} to rewrite
        </Button>
      )}
      {stories.length > 1 && (
        <Button
          size="small"
          variant="ghost"
          onClick={() => $foldedStories.set(isAllFolded ? [] : stories.map(({ id }) => id))}
        >
          {isAllFolded ? 'Expand all' : 'Collapse all'}
        </Button>
      )}
    </div>
  );
}

function RemovedStory({ story }: { story: StoryBlock }): ReactNode {
  function undo(): void {
    undoRemoval(editor.$workingCopy.get(), story.id);
    focusWhenShown({ field: 'heading', storyId: story.id });
  }

  return (
    <li className="flex items-center gap-2 rounded-xl border border-dashed py-1 pr-2 pl-4 text-muted">
      <span id={`removed-${story.id}`} className="min-w-0 flex-1 truncate">
        Removed: {story.title || 'a story without a title'}
      </span>
      <Button
        id={idOf({ field: 'undo', storyId: story.id })}
        aria-describedby={`removed-${story.id}`}
        size="small"
        variant="ghost"
        icon={Undo2}
        onClick={undo}
      >
        Undo
      </Button>
    </li>
  );
}

function NoStories(): ReactNode {
  return (
    <div className="rounded-xl border border-dashed">
      <EmptyState icon={Newspaper} title="No stories yet">
        Write one, paste an article's address, or{' '}
        <button type="button" className="link" onClick={() => navigate('desk')}>
          choose from this week's news
        </button>
        .
      </EmptyState>
    </div>
  );
}
