import { tellsTheSame } from '../../../contract/desk-row.ts';
import { blocksOfKind, type IssueBlock, type StoryBlock } from '../../../document/blocks/block.ts';
import { kindOf } from '../../../document/blocks/kinds/index.ts';
import { withBlocksIn } from '../../../document/blocks/sections.ts';
import { isCopied } from '../../../document/copied-text.ts';
import type { WorkingCopy } from './working-copy.ts';

/** Every keystroke asks about every story, and only one of them has changed. */
const verdicts = new WeakMap<StoryBlock, boolean>();

export interface Placing {
  /** See `withBlocksIn`. */
  section?: string;
  /** Whether a block of the draft tells the new one's story already. */
  tellsIt?(other: IssueBlock): boolean;
}

/** Adds those that the working copy doesn't tell yet, and returns them. */
export function addBlocks(
  workingCopy: WorkingCopy,
  added: IssueBlock[],
  { section, tellsIt }: Placing = {},
): IssueBlock[] {
  const blocks = blocksOf(workingCopy);
  const fresh = added.filter(
    (block) => !blocks.some(tellsIt ?? ((other) => tellsTheSame(block, other))),
  );

  if (fresh.length > 0) workingCopy.edit({ blocks: withBlocksIn(blocks, fresh, section) });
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

/** Returns how to put it back in its place. */
export function removeBlock(workingCopy: WorkingCopy, id: string): () => void {
  const others = (): IssueBlock[] => blocksOf(workingCopy).filter((block) => block.id !== id);
  const index = blocksOf(workingCopy).findIndex((block) => block.id === id);
  const removed = blocksOf(workingCopy)[index];
  if (!removed) return () => {};

  workingCopy.edit({ blocks: others() });
  return () => workingCopy.edit({ blocks: others().toSpliced(index, 0, removed) });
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
  return `${noun.charAt(0).toUpperCase()}${noun.slice(1)} ${number}`;
}

function blocksOf(workingCopy: WorkingCopy): IssueBlock[] {
  return workingCopy.$state.get().form.blocks;
}
