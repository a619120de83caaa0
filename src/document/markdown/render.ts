import { isWebUrl } from '../../lib/urls.ts';
import { headingsUnder } from './build.ts';
import { liveHref } from './degrade.ts';
import { parseMarkdown } from './parse.ts';
import { blocksToHtml, type RenderOptions } from './to-html.ts';
import { blocksToWords } from './to-text.ts';
import { inlinesOf, type MarkdownBlock, textToBlocks } from './tree.ts';
import { writeMarkdown } from './write.ts';

export type { RenderOptions };

/**
 * The one way from markdown to HTML. The result is sanitised. With `underHeading`, the level of
 * the heading that the text stands under, its own headings are moved to the levels below that.
 */
export function renderMarkdown(
  source: string,
  { underHeading, ...options }: RenderOptions & { underHeading?: number } = {},
): string {
  const blocks = parseMarkdown(source);
  return blocksToHtml(underHeading ? headingsUnder(underHeading, blocks) : blocks, options);
}

/** The words that a reader sees, with a line break between blocks. */
export function markdownToText(source: string): string {
  return blocksToWords(parseMarkdown(source));
}

/** The distinct web addresses that the blocks link to. */
export function linksOf(blocks: MarkdownBlock[]): string[] {
  const links = inlinesOf(blocks)
    .flat()
    .map((run) => run.link ?? (run.type === 'image' ? run.target : undefined));
  return [...new Set(links.map((link) => (link && liveHref(link.href)) ?? '').filter(isWebUrl))];
}

/** Markdown that shows exactly this text. */
export function escapeMarkdown(text: string): string {
  return writeMarkdown(textToBlocks(text));
}
