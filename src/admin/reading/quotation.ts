import type { Clipping } from '../../contract/reading.ts';
import { newBlock, type TextBlock } from '../../document/blocks/block.ts';
import { paragraph, textRun, textToBlocks } from '../../document/markdown/tree.ts';
import { writeMarkdown } from '../../document/markdown/write.ts';

export type Passage = Omit<Clipping, 'id'>;

/** A passage and its source. Whatever the passage holds stays text. */
export function quotationOf({ text, source, url }: Passage): TextBlock {
  const credit = paragraph(textRun('— '), textRun(source, url ? { link: { href: url } } : {}));
  const markdown = writeMarkdown([{ type: 'quote', blocks: [...textToBlocks(text), credit] }]);
  return newBlock('text', { markdown });
}
