import type { Clipping } from '../../contract/reading.ts';
import { paragraph, textRun, textToBlocks } from '../../document/markdown/tree.ts';
import { writeMarkdown } from '../../document/markdown/write.ts';

export type Passage = Omit<Clipping, 'id'>;

/** The markdown of a passage and its source. Whatever the passage holds stays text. */
export function quotationOf({ text, source, url }: Passage): string {
  const credit = paragraph(textRun('— '), textRun(source, url ? { link: { href: url } } : {}));
  return writeMarkdown([{ type: 'quote', blocks: [...textToBlocks(text), credit] }]);
}
