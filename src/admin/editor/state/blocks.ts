import { tellsTheSame } from '../../../contract/made-from.ts';
import { blocksOfKind, type IssueBlock, type StoryBlock } from '../../../document/blocks/block.ts';
import { kindOf } from '../../../document/blocks/kinds/index.ts';
import { withBlocksIn } from '../../../document/blocks/sections.ts';
import { isCopied } from '../../../document/copied-text.ts';
import { capitalised } from '../../../lib/text.ts';
import type { WorkingCopy } from './working-copy.ts';

/** Every keystroke asks about every story, and only one of them has changed. */
const verdicts = new WeakMap<StoryBlock, boolean>();

/** Adds those that the working copy doesn't tell yet, and returns them. */
export function addBlocks(workingCopy: WorkingCopy, added: IssueBlock[]): IssueBlock[] {
  const blocks = blocksOf(workingCopy);
  const fresh = added.filter((block) => !blocks.some((other) => tellsTheSame(block, other)));

  if (fresh.length > 0) workingCopy.edit({ blocks: withBlocksIn(blocks, fresh) });
  return fresh;
}

export function changeBlock(
  workingCopy: WorkingCopy,
  id: string,
  change: (block: IssueBlock) => IssueBlock,
): void {
  workingCopy.edit({
    blocks: blocksOf(workingCopy).map((block) => (block.id === id ? change(block) : block)),
  });
}

export function isSourcesWords(story: StoryBlock): boolean {
  const verdict = verdicts.get(story) ?? isCopied(story.description, story.excerpt);
  verdicts.set(story, verdict);
  return verdict;
}

export function toRewrite(blocks: IssueBlock[]): StoryBlock[] {
  return blocksOfKind('story', blocks).filter(isSourcesWords);
}

/** Such as `Story 2`. */
export function nameOfBlock(block: IssueBlock, blocks: IssueBlock[]): string {
  const { noun } = kindOf(block);
  const number = blocks.filter(({ kind }) => kind === block.kind).indexOf(block) + 1;
  return `${capitalised(noun)} ${number}`;
}

function blocksOf(workingCopy: WorkingCopy): IssueBlock[] {
  return workingCopy.$state.get().form.blocks;
}
