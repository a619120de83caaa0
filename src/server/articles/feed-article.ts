import { decodeHTMLStrict } from 'entities/decode';
import { htmlToBlocks } from '../../document/markdown/from-html.ts';
import { parseMarkdown } from '../../document/markdown/parse.ts';
import { type MarkdownBlock, textToBlocks } from '../../document/markdown/tree.ts';
import { hasMoreThan } from '../feeds/parsing/limits.ts';
import { ANY_TAG, isMarkdown, OPENS_WITH_MARKUP } from '../feeds/parsing/prose.ts';
import { type ArticleBody, bodyOf } from './article-body.ts';

const MAX_TAGS = 60_000;

/** The article in the whole text that a feed delivered. */
export function feedArticleOf(markup: string, link: string | null): ArticleBody | null {
  if (hasMoreThan(MAX_TAGS, '<', markup)) return null;
  return bodyOf(blocksOf(markup, link ?? undefined));
}

function blocksOf(markup: string, baseUrl: string | undefined): MarkdownBlock[] {
  const opensEscaped =
    markup.startsWith('&lt;') && OPENS_WITH_MARKUP.test(decodeHTMLStrict(markup));
  if (!opensEscaped && ANY_TAG.test(markup.replace(/```.*?```|`[^`\n]*`/gs, ''))) {
    return htmlToBlocks(markup, { baseUrl });
  }

  // HTML that was escaped once too often, markdown, or plain text.
  const text = decodeHTMLStrict(markup).trim();
  if (OPENS_WITH_MARKUP.test(text)) return htmlToBlocks(text, { baseUrl });
  return isMarkdown(text) ? parseMarkdown(text) : textToBlocks(text);
}
