import { captionOf, footnoteAsText, imageAsLink, liveHref, tableAsText } from './degrade.ts';
import { absoluteHref } from './inline-html.ts';
import { type Nested, nest } from './nest.ts';
import { type Inline, inlineText, type MarkdownBlock } from './tree.ts';
import { prefixLines } from './write.ts';

/** Only the words, with a line break between blocks. */
export function blocksToWords(blocks: MarkdownBlock[]): string {
  return blocks.map(wordsOf).filter(Boolean).join('\n');
}

function wordsOf(block: MarkdownBlock): string {
  if ('content' in block) return block.content.map(wordsOfRun).join('');
  if ('blocks' in block) return blocksToWords(block.blocks);
  if (block.type === 'list') return blocksToWords(block.items.flat());
  if (block.type === 'table') return blocksToWords(tableAsText(block));
  return block.type === 'code' ? block.text : '';
}

function wordsOfRun(run: Inline): string {
  const caption = run.type === 'image' ? captionOf(run) : '';
  return caption ? `${inlineText([run])}\n${caption}` : inlineText([run]);
}

/** The plain-text form of an e-mail: lists keep their markers, and links their addresses. */
export function blocksToPlainText(blocks: MarkdownBlock[], baseUrl: string, gap = '\n\n'): string {
  return blocks
    .map((block) => plainTextOf(block, baseUrl))
    .filter(Boolean)
    .join(gap);
}

function plainTextOf(block: MarkdownBlock, baseUrl: string): string {
  switch (block.type) {
    case 'paragraph':
    case 'heading':
      return withAddresses(block.content, baseUrl);
    case 'quote':
      return prefixLines(blocksToPlainText(block.blocks, baseUrl), '> ', '> ');
    case 'list':
      return block.items
        .map((item, index) => {
          const lead = block.start === null ? '- ' : `${block.start + index}. `;
          return prefixLines(blocksToPlainText(item, baseUrl, '\n'), lead, ' '.repeat(lead.length));
        })
        .join('\n');
    case 'table':
      return blocksToPlainText(tableAsText(block), baseUrl, '\n');
    case 'footnote':
      return blocksToPlainText(footnoteAsText(block), baseUrl);
    case 'rule':
      return '* * *';
    default:
      return wordsOf(block);
  }
}

function withAddresses(content: Inline[], baseUrl: string): string {
  function spell(node: Nested): string {
    if (node.type === 'footnoteReference') return `[${node.label}]`;
    if (!('children' in node)) return inlineText([node]);

    const text = node.children.map(spell).join('');
    if (node.type === 'emphasis')
      return node.emphasis === 'strike' ? `[struck out: ${text}]` : text;

    const href = liveHref(node.link.href);
    return href && href !== text ? `${text} (${absoluteHref(href, baseUrl)})` : text;
  }

  return nest(content.flatMap((run) => (run.type === 'image' ? imageAsLink(run) : run)))
    .map(spell)
    .join('');
}
