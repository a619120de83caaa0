import type { IssueBlock } from './block.ts';

/** The id of a freetext issue's one block. */
export const FREETEXT_ID = 'text';

/** The takeaways are a heading with the first id, and a text with the second. */
export const TAKEAWAYS_ANCHOR = 'key-takeaways';
export const TAKEAWAYS_TEXT_ID = 'key-takeaways-text';
export const TAKEAWAYS_TITLE = 'Key Takeaways';

export function takeawayBlocks(markdown: string): IssueBlock[] {
  if (!markdown.trim()) return [];

  return [
    { kind: 'heading', id: TAKEAWAYS_ANCHOR, title: TAKEAWAYS_TITLE },
    { kind: 'text', id: TAKEAWAYS_TEXT_ID, markdown },
  ];
}

export function takeawaysOf(blocks: IssueBlock[]): string {
  const block = blocks.find(({ id }) => id === TAKEAWAYS_TEXT_ID);
  return block?.kind === 'text' ? block.markdown : '';
}
