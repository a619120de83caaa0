import { decodeHTMLStrict } from 'entities/decode';
import { TAG, wordSet } from './tags.ts';

export const BLOCKS = wordSet(`
  address article aside blockquote br caption center dd details div dl dt figcaption figure footer
  h1 h2 h3 h4 h5 h6 header hr li main nav ol p pre section summary table tbody td th thead tr ul`);

/** Elements whose content is not prose. */
export const HIDDEN = wordSet('audio head iframe noscript object script style svg template video');

const INLINE = wordSet(`
  a abbr acronym b big cite code del em font i img ins kbd mark q s samp small span strike strong
  sub sup time tt u var wbr`);

const TOKEN = new RegExp(`${TAG}|<!--.*?(?:-->|$)|<[!?][^<>]*>`, 'gs');
const CLOSING_TAG = /<\/([\w:.-]+)\s*>/g;
/** CDATA that was escaped with its content: around the whole text, or around words of it. */
const ESCAPED_CDATA = /^\s*<!\[CDATA\[(.*)\]\]>\s*$|<!\[CDATA\[([^<]*?)\]\]>/g;
const WRAPPED_LINE = /\r?\n(?![ \t\r]*\n)(?<!\n[ \t\r]*\n)/g;
/** Excerpts are often made by cutting HTML anywhere. */
const CUT_OFF_TAG = /<\w+\s+[\w-]+=["'][^<>]*$/;

/** Control characters, and those that are invisible or turn the text around. */
const UNPRINTABLE = /[^\P{Cc}\t\n\r]|[\u200b\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff]/gu;

interface Tag {
  name: string;
  afterName: string;
  /** The text closes an element of this name somewhere. */
  isClosed: boolean;
}

/** Storable text with single spaces, and one line for each paragraph. */
export function tidy(text: string): string {
  return text
    .toWellFormed()
    .replace(UNPRINTABLE, '')
    .replace(/\s{2,}|[^ \S]/g, (gap) => (gap.includes('\n') ? '\n' : ' '))
    .trim();
}

/** The text of what may be HTML or prose about HTML. A lone `<dialog>` or `<user>` stays. */
export function bodyToText(html: string): string {
  return toText(html.replace(CUT_OFF_TAG, ''), ({ name, afterName, isClosed }) => {
    if (isClosed || /=|\/$/.test(afterName)) return true;
    // Words after the name make it a comparison: "if a<b and c>d".
    return (BLOCKS.has(name) || INLINE.has(name)) && afterName.trim() === '';
  });
}

/** Headlines quote tags far more often than they use them, so only real formatting is removed. */
export function titleToText(html: string): string {
  const quotesBreak = /<br ?\/?>\W? (tag|element)/i.test(html);

  return toText(html, ({ name, afterName, isClosed }) => {
    if (name === 'br') return !quotesBreak;
    if (name === 'img') return /\ssrc=["']/i.test(afterName) && !/\son\w+=/i.test(afterName);
    return isClosed && (BLOCKS.has(name) || INLINE.has(name));
  });
}

function toText(html: string, isMarkup: (tag: Tag) => boolean): string {
  // Without tags, only an empty line can end a paragraph.
  if (!html.includes('<')) return tidy(decodeHTMLStrict(html.replace(WRAPPED_LINE, ' ')));

  const source = html
    .replace(/[\n\r]+/g, ' ')
    .replace(ESCAPED_CDATA, (_, whole, part) => whole ?? part);
  const closed = new Set(
    Array.from(source.matchAll(CLOSING_TAG), ([, name]) => name?.toLowerCase()),
  );
  let text = '';
  let position = 0;
  let hiddenBy: string | undefined;

  for (const match of source.matchAll(TOKEN)) {
    const [token, slash, tagName = '', afterName = ''] = match;
    const name = tagName.toLowerCase();
    const isClosed = closed.has(name);
    if (name ? !isMarkup({ name, afterName, isClosed }) : !isDeclaration(token)) continue;

    if (!hiddenBy) text += source.slice(position, match.index) + (BLOCKS.has(name) ? '\n' : '');
    position = match.index + token.length;

    if (slash && name === hiddenBy) hiddenBy = undefined;
    else if (!slash && isClosed && HIDDEN.has(name) && !afterName.endsWith('/')) hiddenBy ??= name;
  }
  return tidy(decodeHTMLStrict(hiddenBy ? text : text + source.slice(position)));
}

/** A comment, DOCTYPE or XML declaration, as opposed to a quoted `<?php … ?>` or `<!ENTITY>`. */
function isDeclaration(token: string): boolean {
  return token.endsWith('-->') || /^<(!doctype html|\?xml|!\[(end)?if)/i.test(token);
}
