// Embeds differ in what they call their parts, and Substack changes them. So their data is searched.
import { DomUtils } from 'htmlparser2';
import {
  classesOf,
  type HtmlElement,
  type HtmlNode,
  isElement,
} from '../document/markdown/html/dom.ts';
import { isWebUrl } from '../lib/urls.ts';
import { escaped, link, paragraph, parseShallow } from './markup.ts';
import { openAddress } from './picture-sources.ts';

/** Who wrote it and where: faces, logos and home pages, which are not what the embed says. */
const DECORATION =
  /avatar|profile|logo|icon|^photo_url$|byline|user|author|publication|^link_url$/i;
const PICTURE = /image|img|photo|thumbnail/i;
const VIDEO = /video/i;
const WORDS = /^(title|subtitle|description|caption|question|truncated_body_text)$/;

const MAX_DATA_DEPTH = 8;
const BARE_ADDRESS = /(https?:\/\/[^\s<>]*[^\s<>.,;:!?)"'…])/;

export function image(url: string, description: string): string {
  return link(description ? `Image: ${description}` : 'Image', openAddress(url));
}

/** Plain text, in which an address is a link. */
export function linkedText(text: string): string {
  const pieces = text.split(BARE_ADDRESS);
  return pieces.map((piece, index) => (index % 2 ? link(piece, piece) : escaped(piece))).join('');
}

/** Only the words, the line breaks and the web links of some markup. */
export function linkedMarkup(markup: string | HtmlElement | null): string {
  function write(node: HtmlNode): string {
    if (node.type === 'text') return linkedText(node.data);
    if (!isElement(node) || /^(script|style)$/.test(node.name)) return '';
    if (node.name === 'br') return '<br>';

    const { href = '' } = node.attribs;
    return isWebUrl(href)
      ? link(DomUtils.textContent(node), href)
      : node.children.map(write).join('');
  }

  const root = typeof markup === 'string' ? parseShallow(markup) : markup;
  return root?.children.map(write).join('').trim() ?? '';
}

/** A paragraph for each picture, link and description in an embed's data that `shown` lacks. */
export function otherContents(data: unknown, shown: string): string {
  const seen = new Set([...shown.matchAll(/(?<=href=")[^"]+|(?<=>)[^<]+/g)].map(([text]) => text));
  const paragraphs: string[] = [];

  function visit(value: unknown, key: string, depth: number): void {
    if (DECORATION.test(key) || depth > MAX_DATA_DEPTH) return;

    if (Array.isArray(value)) {
      for (const item of value) visit(item, key, depth + 1);
    } else if (typeof value === 'object' && value !== null) {
      for (const [name, child] of Object.entries(value)) visit(child, name, depth + 1);
    } else if (typeof value === 'string' && !seen.has(escaped(value.trim()))) {
      const html = describe(value.trim(), key);
      if (html) seen.add(escaped(value.trim()));
      paragraphs.push(paragraph(html));
    }
  }

  visit(data, '', 0);
  return paragraphs.join('');
}

/** The same from a tweet's markup, where the export has no data for it. */
export function tweetAttachments(element: HtmlElement): string {
  const isAttachment = (part: HtmlElement): boolean =>
    classesOf(part).some((name) => /^(tweet-photo|tweet-video|expanded-link)$/.test(name));

  return DomUtils.findAll(isAttachment, element.children)
    .map((part) => {
      const { src = '', href = '' } = part.attribs;
      if (isWebUrl(href)) return paragraph(link(DomUtils.textContent(part).trim(), href));
      return isWebUrl(src) ? paragraph(describe(src, part.name)) : '';
    })
    .join('');
}

function describe(value: string, key: string): string {
  if (!isWebUrl(value) || /\s/.test(value)) return WORDS.test(key) ? linkedText(value) : '';
  if (PICTURE.test(key)) return image(value, '');
  return link(VIDEO.test(key) ? 'Video' : value, value);
}
