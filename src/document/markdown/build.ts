import { type Heading, type Inline, type MarkdownBlock, textRun } from './tree.ts';

export function heading(level: number, text: string): Heading {
  return { type: 'heading', level, content: [textRun(text)] };
}

export function linkRun(label: string, href: string): Inline {
  return textRun(label, href ? { link: { href } } : {});
}

/** `Label: value · Label: value`, without those that have no value. */
export function factLine(facts: Record<string, string | Inline>): Inline[] {
  return separated(
    Object.entries(facts)
      .filter(([, value]) => value)
      .map(([label, value]) => [
        textRun(`${label}:`, { bold: true }),
        textRun(' '),
        typeof value === 'string' ? textRun(value) : value,
      ]),
  );
}

export function separated(items: Inline[][], separator: string | Inline = ' · '): Inline[] {
  const between = typeof separator === 'string' ? textRun(separator) : separator;
  return items.flatMap((item) => [between, ...item]).slice(1);
}

/** The blocks, with `lead` at the start of their first line. */
export function withLead(lead: Inline[], blocks: MarkdownBlock[]): MarkdownBlock[] {
  const [first, ...rest] = blocks;
  return first?.type === 'paragraph'
    ? [{ type: 'paragraph', content: [...lead, ...first.content] }, ...rest]
    : [{ type: 'paragraph', content: lead }, ...blocks];
}

/** The levels that the blocks' headings use, highest first. */
export function headingLevels(blocks: MarkdownBlock[]): number[] {
  return [
    ...new Set(blocks.flatMap((block) => (block.type === 'heading' ? block.level : []))),
  ].sort();
}

/** Moves the blocks' headings to the levels below `level`. */
export function headingsUnder(level: number, blocks: MarkdownBlock[]): MarkdownBlock[] {
  const levels = headingLevels(blocks);
  return blocks.map((block) =>
    block.type === 'heading'
      ? { ...block, level: Math.min(6, level + 1 + levels.indexOf(block.level)), source: undefined }
      : block,
  );
}
