import type { Inline, MarkdownBlock } from '../document/markdown/tree.ts';

/**
 * The least that these blocks take as markdown, found without writing them. Markdown repeats a link's
 * address in each paragraph and a quotation's mark on each line, so it can be far larger than HTML.
 */
export function leastWrittenSize(blocks: MarkdownBlock[], indent = 0): number {
  return sum(blocks, (block) => {
    if ('content' in block) return inlineSize(block.content, indent);
    if ('blocks' in block) return leastWrittenSize(block.blocks, indent + 2);
    if (block.type === 'list') return leastWrittenSize(block.items.flat(), indent + 2);
    if (block.type === 'table') return sum(block.rows.flat(), (cell) => inlineSize(cell, 3));
    return 'text' in block ? block.text.length + block.text.split('\n').length * indent : indent;
  });
}

function inlineSize(content: Inline[], indent: number): number {
  return (
    indent +
    sum(content, (run, index) => {
      const address = run.link?.href === content[index - 1]?.link?.href ? '' : run.link?.href;
      const own = run.type === 'text' ? run.text.length : run.type === 'break' ? indent : 0;
      return own + (address?.length ?? 0);
    })
  );
}

function sum<T>(items: T[], sizeOf: (item: T, index: number) => number): number {
  return items.reduce((total, item, index) => total + sizeOf(item, index), 0);
}
