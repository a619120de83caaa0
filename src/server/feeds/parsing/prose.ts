// The words of a description, whether it is HTML, HTML that was escaped once too often, or markdown.
import { decodeHTMLStrict } from 'entities/decode';
import { markdownToText } from '../../../document/markdown/render.ts';
import { MAX_TEXT_LENGTH } from './limits.ts';
import { bodyToText, tidy, titleToText } from './plain-text.ts';

export const ANY_TAG = /<\/?(p|div|span|a|br|img|b|i|em|strong|ul|ol|li|h\d|table|pre|code)[\s/>]/i;
const QUOTED_CODE = /<(code|pre)[\s>]/i;

/** Nobody opens a sentence by quoting a paragraph's or a picture's tag. */
export const OPENS_WITH_MARKUP =
  /^(<!--[^<>]*-->\s*){0,3}(<(p|div|h\d|[ou]l|figure|blockquote|table|section|article)(\s[^<>]*)?>(?!\s+(tag|element))|<img\s[^<>]*src=["']http)/i;
const FORMATTING =
  /<(p|strong|em|li)>[^<]{1,2000}<\/\1>|<a href=["']https?:[^<>]*>[^<]{1,500}<\/a>|\S<br ?\/?>\S/i;
/** These are also what a report of an injection quotes. */
const SLIGHT_FORMATTING = /<(b|i|span|code)(\s[^<>]*)?>[^<]{1,500}<\/\1>|[.!?] <br ?\/?>/i;
const ABOUT_MARKUP = /\b(html|xss|tags?|markup|payloads?|inject\w*)\b/i;
const PAYLOAD = /<\w[^<>]*(\son[a-z]+\s*=|javascript:)/i;
/** Nobody quotes these: they are punctuation that was escaped once too often. */
const PUNCTUATION_ENTITY = /&(#82[12]\d|#8230|#160|nbsp|[lr][sd]quo|[mn]dash|hellip);/;
/** The text opens a paragraph, and was cut off before its end. */
const UNCLOSED = /^<(p|div)(\s[^<>]*)?>\S(?!.*<\/\1>)(?!.*<script)/is;
const MARKDOWN_CODE = /```[^`]{1,4000}```|`[^`\n]{1,500}`/g;

/** A link, a heading, a fence or bold words. Asterisks and underscores alone are too common. */
const MARKDOWN = /\]\(https?:\/\/|^#{1,6} \S|^```|(^|\s)\*\*[^*\s][^*\n]{0,200}\*\*/m;

/** More than any excerpt takes. The rest is only searched for CVE ids. */
const MARKDOWN_READ = 4000;

export function proseOf(written: string): string {
  const html = written.slice(0, MAX_TEXT_LENGTH);
  if (isMarkdown(html) && !ANY_TAG.test(html.replace(MARKDOWN_CODE, ''))) {
    return fromMarkdown(decodeHTMLStrict(html));
  }

  const text = bodyToText(html);
  if (QUOTED_CODE.test(html)) return text;
  if (OPENS_WITH_MARKUP.test(text)) return withoutFormatting(text);
  if (!ANY_TAG.test(html) && isFormatted(text)) return withoutFormatting(text);
  if (isMarkdown(text)) return fromMarkdown(text);
  if (ANY_TAG.test(text)) return tidy(text.split('\n').map(halfEscaped).join('\n'));

  return PUNCTUATION_ENTITY.test(text) ? tidy(decodeHTMLStrict(text)) : text;
}

/** Forums put a post's escaped markup among real markup of their own. */
function halfEscaped(paragraph: string): string {
  const isMarkup =
    OPENS_WITH_MARKUP.test(paragraph) ||
    (FORMATTING.test(paragraph) && !ABOUT_MARKUP.test(paragraph));
  return isMarkup ? withoutFormatting(paragraph) : paragraph;
}

/** For what the feed calls plain text. */
export function plainProseOf(written: string): string {
  const text = written.slice(0, MAX_TEXT_LENGTH);
  if (isMarkdown(text)) return fromMarkdown(text);

  return OPENS_WITH_MARKUP.test(text.trimStart()) ? withoutFormatting(tidy(text)) : tidy(text);
}

/** A quoted `<script>` stays, and so does all of a text that quotes an attack. */
function withoutFormatting(text: string): string {
  if (PAYLOAD.test(text)) return text;
  return UNCLOSED.test(text) ? bodyToText(text) : titleToText(text);
}

function isFormatted(text: string): boolean {
  return FORMATTING.test(text) || (SLIGHT_FORMATTING.test(text) && !ABOUT_MARKUP.test(text));
}

export function isMarkdown(text: string): boolean {
  return MARKDOWN.test(text.slice(0, MARKDOWN_READ));
}

function fromMarkdown(markdown: string): string {
  const cut =
    markdown.length > MARKDOWN_READ ? markdown.lastIndexOf(' ', MARKDOWN_READ) + 1 : Infinity;
  const opening = markdown.slice(0, cut).replace(/!\[[^\]\n]{0,300}\]\([^)\s]{0,2000}\)/g, '');

  return tidy(`${markdownToText(opening)} ${markdown.slice(cut)}`);
}
