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
  const { blocks } = useStore(editor.$state).form;
  const [stories, briefs] = [blocksOfKind('story', blocks), blocksOfKind('brief', blocks)];
  const unwritten = toRewrite(blocks);
  const isEmpty = stories.length + briefs.length === 0;
  const counts = [
    stories.length > 0 && counted(stories.length, 'story', 'stories'),
    briefs.length > 0 && counted(briefs.length, 'brief'),
  ];

  return (
    <section aria-labelledby="news-stories" className="stories-bar">
      <p className="mr-auto flex flex-wrap items-center gap-x-2.5 text-muted leading-8">
        <strong id="news-stories" className="font-semibold text-ink">
          News Stories
        </strong>
        {isEmpty ? (
          <button type="button" className="link" onClick={() => navigate('desk')}>
            Choose on the Desk
          </button>
        ) : (
          counts.filter(Boolean).join(', ')
        )}
        {unwritten.length > 0 && (
          <button
            type="button"
            className="link"
            onClick={() => goTo({ field: 'description', blockId: unwritten[0]?.id })}
          >
            {unwritten.length} to rewrite
          </button>
        )}
      </p>
      <div className="flex min-w-0 items-center max-sm:basis-full">
        <Button
          id={idOf({ field: 'stories' })}
          size="small"
          variant="ghost"
          icon={Plus}
          className="max-sm:-ml-2.5"
          onClick={addBlankStory}
        >
          Add Story
        </Button>
        <AddFromAddress />
      </div>
      {isEmpty && <LastSectionsButton />}
    </section>
  );
}

function addBlankStory(): void {
  const story = newBlock('story');
  addBlocks(editor.$workingCopy.get(), [story]);
  goTo({ field: 'title', blockId: story.id });
}

/** For an issue that has no sections yet. */
export function LastSectionsButton(): ReactNode {
  const { form, issue } = useStore(editor.$state);
  const issues = useStore($issues).data ?? [];
  const [last] = issues
    .filter(({ status }) => status !== 'draft')
    .sort((a, b) => b.issueNumber - a.issueNumber);
  const copying = useAction(copySections, 'Failed to load the last issue');
  if (!last || issue?.firstPublishedAt || sectionTitles(form.blocks).length > 0) return null;

  return (
    <div className="basis-full">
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
    </div>
  );
}

async function copySections(id: number): Promise<void> {
  const workingCopy = editor.$workingCopy.get();
  const skeleton = skeletonOf((await editor.api.find(id)).blocks);

  if (skeleton.length === 0) toast({ title: 'That issue has no sections' });
  else if (workingCopy.$state.get().isOpen) addBlocks(workingCopy, skeleton);
}
