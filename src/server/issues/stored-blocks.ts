import type { IssueBlock, StoryBlock } from '../../document/blocks/block.ts';
import { templateBlocks } from '../../document/blocks/templates.ts';
import type { ReleasedBody } from '../../document/issue.ts';

export interface StoredBody extends ReleasedBody<StoryBlock> {
  title: string;
  /** Missing in what the first release wrote. */
  blocks?: IssueBlock[] | null;
  /** The first release has saved the issue since, as it may while a deploy is under way. */
  hasStaleBlocks?: boolean | null;
}

/** A row or a revision with its blocks, whichever release wrote it. */
export async function withBlocks<Row extends StoredBody>(row: Row) {
  const { blocks: _, hasStaleBlocks: _isStale, ...rest } = row;
  return { ...rest, ...(await bodyOf(row)) };
}

async function bodyOf(row: StoredBody): Promise<{ blocks: IssueBlock[]; stories: StoryBlock[] }> {
  const { title, blocks, hasStaleBlocks } = row;
  if (!blocks || !hasStaleBlocks)
    return { blocks: blocks ?? templateBlocks(row), stories: row.stories };

  // That release writes its stories back without what it doesn't know, and takes briefs for stories.
  const before = new Map(blocks.map((block) => [block.id, block]));
  const stories = row.stories.flatMap((story) => {
    const earlier = before.get(story.id) ?? story;
    return earlier.kind === 'story'
      ? { ...story, note: earlier.note, showRating: earlier.showRating }
      : [];
  });
  // It brings the markdown parser, which most public routes have no use for.
  const { blocksAfter } = await import('../../document/blocks/adapter.ts');
  return { blocks: blocksAfter({ title, blocks }, { ...row, stories }), stories };
}
