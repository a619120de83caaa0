import { parseMarkdown } from '../markdown/parse.ts';
import { inlineText } from '../markdown/tree.ts';
import { writeMarkdown } from '../markdown/write.ts';
import { type IssueBlock, newBlock, type TextBlock } from './block.ts';
import { TAKEAWAYS_ANCHOR } from './templates.ts';

/** A heading block, or a high heading inside a text. */
interface Start {
  title: string;
  /** The index of its block. */
  index: number;
  /** How much of that text's tree stands before it. */
  offset: number;
}

const headingsByText = new WeakMap<TextBlock, Omit<Start, 'index'>[]>();

/** The titles of the sections that can take stories. */
export function sectionTitles(blocks: IssueBlock[]): string[] {
  const starts = startsOf(blocks).filter(({ index }) => blocks[index]?.id !== TAKEAWAYS_ANCHOR);
  return [...new Set(starts.map(({ title }) => title).filter(Boolean))];
}

/** Adds at the end of the section with that title, or else at the end but before the takeaways. */
export function withBlocksIn(
  blocks: IssueBlock[],
  added: IssueBlock[],
  section?: string,
): IssueBlock[] {
  const starts = startsOf(blocks);
  const chosen = starts.findIndex(({ title }) => title === section);
  const next =
    chosen >= 0
      ? starts[chosen + 1]
      : starts.find(({ index }) => blocks[index]?.id === TAKEAWAYS_ANCHOR);
  const { index, offset } = next ?? { index: blocks.length, offset: 0 };

  const block = blocks[index];
  if (block?.kind === 'text' && offset > 0) {
    const [head, tail] = cut(block, offset);
    return blocks.toSpliced(index, 1, head, ...added, tail);
  }

  // The line that waited for the section's first words gives way.
  const previous = blocks[index - 1];
  const isWaiting = previous?.kind === 'text' && previous.markdown === '';
  return blocks.toSpliced(index - Number(isWaiting), Number(isWaiting), ...added);
}

export function startsOf(blocks: IssueBlock[]): Start[] {
  return blocks.flatMap((block, index) => {
    if (block.kind === 'heading') return { title: block.title.trim(), index, offset: 0 };
    return block.kind === 'text' ? headingsOf(block).map((start) => ({ ...start, index })) : [];
  });
}

function headingsOf(text: TextBlock): Omit<Start, 'index'>[] {
  const headings =
    headingsByText.get(text) ??
    parseMarkdown(text.markdown).flatMap((node, offset) =>
      node.type === 'heading' && node.level <= 2 ? { title: inlineText(node.content), offset } : [],
    );
  headingsByText.set(text, headings);
  return headings;
}

/** Both halves get the link definitions, which hold only inside their block. */
function cut(text: TextBlock, offset: number): [TextBlock, TextBlock] {
  const tree = parseMarkdown(text.markdown);
  const half = (keeps: (at: number) => boolean): string =>
    writeMarkdown(tree.filter((node, at) => keeps(at) || node.type === 'verbatim'));

  return [
    { ...text, markdown: half((at) => at < offset) },
    newBlock('text', { markdown: half((at) => at >= offset) }),
  ];
}
