import type { DraftOutline } from '../../../contract/reading.ts';
import { blocksOfKind, type IssueBlock } from '../../../document/blocks/block.ts';
import { sectionTitles } from '../../../document/blocks/sections.ts';
import { markdownToText } from '../../../document/markdown/render.ts';

/** Worked out here, because the markdown parser would be a third of the desk's script. */
export function outlineOf(blocks: IssueBlock[]): DraftOutline {
  const lines = [
    ...blocksOfKind('story', blocks).map(({ id, title, sourceUrl }) => [id, title || sourceUrl]),
    ...blocksOfKind('brief', blocks).map(({ id, markdown }) => [id, markdownToText(markdown)]),
  ];
  return { sections: sectionTitles(blocks), lines: Object.fromEntries(lines) };
}
