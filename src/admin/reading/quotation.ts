import type { Clipping } from '../../contract/reading.ts';
import { type IssueBlock, newBlock, type TextBlock } from '../../document/blocks/block.ts';
import { paragraph, textRun, textToBlocks } from '../../document/markdown/tree.ts';
import { writeMarkdown } from '../../document/markdown/write.ts';

export type Passage = Omit<Clipping, 'id'>;

/** A passage and its source. Whatever the passage holds stays text. */
export function quotationOf({ text, source, url }: Passage): TextBlock {
  const credit = paragraph(textRun('— '), textRun(source, url ? { link: { href: url } } : {}));
  const markdown = writeMarkdown([{ type: 'quote', blocks: [...textToBlocks(text), credit] }]);
  return newBlock('text', { markdown });
}

/** The id of the last quotation under a story, or else its own. */
export function endOfStory(storyId: string, blocks: readonly IssueBlock[]): string {
  const next = blocks[blocks.findIndex(({ id }) => id === storyId) + 1];
  return next?.kind === 'text' && next.markdown.startsWith('>')
    ? endOfStory(next.id, blocks)
    : storyId;
}
