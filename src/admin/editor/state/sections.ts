import { type IssueBlock, newBlock } from '../../../document/blocks/block.ts';
import { startsOf } from '../../../document/blocks/sections.ts';
import {
  TAKEAWAYS_ANCHOR,
  TAKEAWAYS_TEXT_ID,
  takeawayBlocks,
  takeawaysOf,
} from '../../../document/blocks/templates.ts';
import { DEFAULT_TAKEAWAYS, type Template } from '../../../document/issue.ts';

/** The sections of an earlier issue without their text, each with a line to write on. */
export function skeletonOf(blocks: IssueBlock[]): IssueBlock[] {
  const starts = startsOf(blocks);

  return blocks.flatMap((block, index): IssueBlock[] => {
    if (block.kind === 'kev') return [newBlock('kev')];
    if (block.id === TAKEAWAYS_ANCHOR) return [];

    return starts
      .filter((start) => start.index === index && start.title)
      .flatMap(({ title }) => [newBlock('heading', { title }), newBlock('text')]);
  });
}

/** All that was written stays. Only the default takeaways come and go with the template. */
export function blocksForTemplate(blocks: IssueBlock[], template: Template): IssueBlock[] {
  const others = blocks.filter(({ id }) => id !== TAKEAWAYS_ANCHOR && id !== TAKEAWAYS_TEXT_ID);

  if (template === 'freetext') return takeawaysOf(blocks) === DEFAULT_TAKEAWAYS ? others : blocks;
  return others.length === blocks.length
    ? [...blocks, ...takeawayBlocks(DEFAULT_TAKEAWAYS)]
    : blocks;
}
