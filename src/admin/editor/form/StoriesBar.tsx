import { useStore } from '@nanostores/react';
import { LayoutList, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { blocksOfKind, newBlock } from '../../../document/blocks/block.ts';
import { sectionTitles } from '../../../document/blocks/sections.ts';
import { counted } from '../../../lib/text.ts';
import { useAction } from '../../api/index.ts';
import { Button, toast } from '../../components/index.ts';
import { navigate } from '../../navigation.ts';
import { addBlocks, toRewrite } from '../state/blocks.ts';
import { skeletonOf } from '../state/sections.ts';
import { $issues, editor } from '../this-tab.ts';
import { goTo, idOf } from '../view.ts';
import { AddFromAddress } from './AddFromAddress.tsx';

/** The ways to fill an issue, above its text. */
export function StoriesBar(): ReactNode {
  const {
    form: { blocks },
    issue,
  } = useStore(editor.$state);
  const [stories, briefs] = [blocksOfKind('story', blocks), blocksOfKind('brief', blocks)];
  const unwritten = toRewrite(blocks);
  const hasNoSections = !issue?.firstPublishedAt && sectionTitles(blocks).length === 0;

  return (
    <section aria-labelledby="news-stories" className="stories-bar">
      <p className="flex basis-full flex-wrap items-baseline gap-x-3 text-muted">
        <strong id="news-stories" className="eyebrow text-ink">
          News Stories
        </strong>
        {stories.length + briefs.length > 0 ? (
          `${counted(stories.length, 'story', 'stories')}, ${counted(briefs.length, 'brief')}`
        ) : (
          <button type="button" className="link leading-6" onClick={() => navigate('desk')}>
            Choose from this week's news
          </button>
        )}
        {unwritten.length > 0 && (
          <button
            type="button"
            className="link leading-6"
            onClick={() => goTo({ field: 'description', blockId: unwritten[0]?.id })}
          >
            {unwritten.length} to rewrite
          </button>
        )}
      </p>
      <Button id={idOf({ field: 'stories' })} icon={Plus} onClick={addBlankStory}>
        Add Story
      </Button>
      <AddFromAddress />
      {hasNoSections && <LastSectionsButton />}
    </section>
  );
}

function addBlankStory(): void {
  const story = newBlock('story');
  addBlocks(editor.$workingCopy.get(), [story]);
  goTo({ field: 'title', blockId: story.id });
}

function LastSectionsButton(): ReactNode {
  const issues = useStore($issues).data ?? [];
  const [last] = issues
    .filter(({ status }) => status !== 'draft')
    .sort((a, b) => b.issueNumber - a.issueNumber);
  const copying = useAction(copySections, 'Failed to load the last issue');
  if (!last) return null;

  return (
    <Button
      variant="ghost"
      size="small"
      icon={LayoutList}
      className="-ml-2.5"
      pending={copying.pending}
      onClick={() => copying.run(last.id)}
    >
      Start from the sections of {last.issueNumber ? `#${last.issueNumber}` : 'the last issue'}
    </Button>
  );
}

async function copySections(id: number): Promise<void> {
  const workingCopy = editor.$workingCopy.get();
  const skeleton = skeletonOf((await editor.api.find(id)).blocks);

  if (skeleton.length === 0) toast({ title: 'That issue has no sections' });
  else if (workingCopy.$state.get().isOpen) addBlocks(workingCopy, skeleton);
}
