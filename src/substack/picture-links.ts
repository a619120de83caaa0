// A post arrives with its pictures as labelled links. Each becomes a picture once it is copied.
import { parseMarkdown } from '../document/markdown/parse.ts';
import {
  type Inline,
  inlinesOf,
  inlineText,
  type MarkdownBlock,
} from '../document/markdown/tree.ts';
import { writeMarkdown } from '../document/markdown/write.ts';
import { foldWhitespace } from '../lib/text.ts';
import { isWebUrl } from '../lib/urls.ts';

const LABEL = /^Image(?:: (.*))?$/s;

export interface PictureCopy {
  path: string;
  caption: string;
}

export function pictureLinks(markdown: string): string[] {
  const runs = inlinesOf(parseMarkdown(markdown)).flat();
  return runs.flatMap((run) => linkedPicture(run)?.url ?? []);
}

/** Paragraphs without a copied picture keep their spelling. */
export function withPictures(markdown: string, copies: Map<string, PictureCopy>): string {
  const blocks = parseMarkdown(markdown);
  const captions = new Set<MarkdownBlock | undefined>();
  let isChanged = false;

  for (const [place, block] of blocks.entries()) {
    for (const content of inlinesOf([block])) {
      for (const [index, run] of content.entries()) {
        const { url = '', alt = '' } = linkedPicture(run) ?? {};
        const copy = copies.get(url);
        if (!copy) continue;

        const next = blocks[place + 1];
        const isCaptioned =
          block.type === 'paragraph' && content.length === 1 && isCaption(next, copy.caption);
        if (isCaptioned) captions.add(next);

        const target = { href: copy.path, ...(isCaptioned && { title: copy.caption }) };
        content[index] = {
          type: 'image',
          alt,
          target,
          link: run.type === 'image' ? run.link : undefined,
        };
        block.source = undefined;
        isChanged = true;
      }
    }
  }
  return isChanged ? writeMarkdown(blocks.filter((block) => !captions.has(block))) : markdown;
}

function linkedPicture(run: Inline): { url: string; alt: string } | undefined {
  if (run.type === 'image') {
    return isWebUrl(run.target.href) ? { url: run.target.href, alt: run.alt } : undefined;
  }
  if (run.type !== 'text' || run.code || !run.link || !isWebUrl(run.link.href)) return undefined;

  const label = LABEL.exec(run.text);
  return label ? { url: run.link.href, alt: label[1] ?? '' } : undefined;
}

/** A picture's own caption is plain text, so one with a link stays a paragraph. */
function isCaption(block: MarkdownBlock | undefined, caption: string): boolean {
  return (
    block?.type === 'paragraph' &&
    block.content.every((run) => run.type === 'text' && !run.link) &&
    foldWhitespace(inlineText(block.content)) === caption
  );
}
