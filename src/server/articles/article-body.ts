// From anybody's markup to a text that is safe to show: nothing in it runs or loads.
import type { ArticleLink } from '../../contract/articles.ts';
import { blocksToWords } from '../../document/markdown/to-text.ts';
import {
  type Inline,
  inlinesOf,
  inlineText,
  type MarkdownBlock,
  textRun,
} from '../../document/markdown/tree.ts';
import { writeMarkdown } from '../../document/markdown/write.ts';
import { cleanUrl } from '../../lib/clean-url.ts';
import { isDefanged } from '../../lib/defang.ts';
import { foldWhitespace } from '../../lib/text.ts';
import { isWebUrl } from '../../lib/urls.ts';

export interface ArticleBody {
  markdown: string;
  links: ArticleLink[];
  /** The same without markup. */
  text: string;
}

export const NO_BODY: ArticleBody = { markdown: '', links: [], text: '' };

const MAX_LINKS = 300;
const MAX_ANCHOR = 200;

/** Stands for a picture, which would load from another host. */
const PICTURE = '[Picture]';
/** What `htmlToBlocks` writes for a picture that has no address. */
const LOST_PICTURE = /^\[Image(: .*)?\]$/s;

/** Lines that a site puts among an article's paragraphs. */
const INTERRUPTION =
  /^(advertisement\b.{0,30}|(related|also read|read also) ?:.{0,200}|.{0,40}follow us on (twitter|x|google news|linkedin)\b.{0,150})$/is;

/** Icon fonts draw these. Any other font shows an empty box. */
const ICON = /\p{Co}/gu;

export function bodyOf(blocks: MarkdownBlock[]): ArticleBody {
  for (const content of inlinesOf(blocks)) content.splice(0, Infinity, ...harmless(content));

  // A picture that opens a text, or follows another, only decorates.
  const shown = blocks
    .filter((block) => !('content' in block) || inlineText(block.content).trim())
    .filter(
      (block) => block.type !== 'paragraph' || !INTERRUPTION.test(inlineText(block.content).trim()),
    )
    .filter((block, index, all) => !isPicture(block) || (index > 0 && !isPicture(all[index - 1])));
  return {
    markdown: storable(writeMarkdown(shown.map(({ source: _, ...block }) => block))),
    links: linksOf(shown),
    text: storable(blocksToWords(shown).replaceAll(PICTURE, '').trim()),
  };
}

function isPicture(block: MarkdownBlock | undefined): boolean {
  return block?.type === 'paragraph' && !inlineText(block.content).replaceAll(PICTURE, '').trim();
}

function harmless(content: Inline[]): Inline[] {
  const runs = content
    .map((run) => (run.type === 'text' ? { ...run, text: run.text.replace(ICON, '') } : run))
    .filter((run) => run.type !== 'text' || (run.text && !LOST_PICTURE.test(run.text)));
  const hasWords = runs.some((run) => run.type === 'text' && run.text.trim());

  return runs.flatMap((run): Inline[] => {
    if (run.type === 'image') {
      // Among words it is an icon.
      const isFigure = !hasWords && isWebUrl(run.target.href);
      return isFigure ? [textRun(PICTURE, { link: { href: run.target.href } })] : [];
    }
    if (!run.link) return [run];

    // Some blogs link an indicator that they show defanged.
    const { href } = run.link;
    const isLive = isWebUrl(href) && !isDefanged(href) && !isDefanged(inlineText([run]));
    return [{ ...run, link: isLive ? { href: cleanUrl(href) } : undefined }];
  });
}

function linksOf(blocks: MarkdownBlock[]): ArticleLink[] {
  const anchors = new Map<string, string>();

  for (const content of inlinesOf(blocks)) {
    let open: string | undefined;
    for (const run of content) {
      const words = inlineText([run]);
      const href = words === PICTURE ? undefined : run.link?.href;

      // A link whose words are partly bold is several runs.
      open = href && (href === open || !anchors.has(href)) ? href : undefined;
      if (open) anchors.set(open, (anchors.get(open) ?? '') + words);
    }
  }

  return [...anchors].slice(0, MAX_LINKS).map(([url, words]) => ({
    url: storable(url),
    text: storable(foldWhitespace(words).slice(0, MAX_ANCHOR)),
  }));
}

/** Soft hyphens would hide a word from the filter. */
function storable(text: string): string {
  return text.toWellFormed().replaceAll('\0', '').replaceAll('\u00ad', '');
}
