import { htmlToBlocks } from '../document/markdown/from-html.ts';
import type { HtmlElement } from '../document/markdown/html/dom.ts';
import { inlinesOf, type MarkdownBlock, textRun } from '../document/markdown/tree.ts';
import { link, wordsOf } from './markup.ts';

/** HTML has no element for a footnote's mark, so it travels as a link to this address. */
const MARK = 'https://footnote.invalid/';

export interface PostFootnote {
  label: string;
  html: string;
}

export function footnoteLabel(element: HtmlElement | null): string {
  return wordsOf(element).replace(/\W/g, '').slice(0, 40);
}

export function footnoteMark(anchor: HtmlElement): string {
  const label = footnoteLabel(anchor);
  return link(label, label && MARK + label);
}

/** The blocks with their marks as references, and the footnotes after them. */
export function withFootnotes(body: MarkdownBlock[], footnotes: PostFootnote[]): MarkdownBlock[] {
  const labels = new Set(footnotes.map(({ label }) => label));
  const blocks = body.concat(
    footnotes.map(({ label, html }) => ({ type: 'footnote', label, blocks: htmlToBlocks(html) })),
  );

  for (const runs of inlinesOf(blocks)) {
    for (const [index, { link }] of runs.entries()) {
      if (!link?.href.startsWith(MARK)) continue;

      const label = link.href.slice(MARK.length);
      runs[index] = labels.has(label)
        ? { type: 'footnoteReference', label }
        : textRun(`[${label}]`);
    }
  }
  return blocks;
}
