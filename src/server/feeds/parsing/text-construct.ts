import { escapeAttribute, escapeText } from 'entities/escape';
import { foldWhitespace } from '../../../lib/text.ts';
import { BLOCKS, HIDDEN, tidy, titleToText } from './plain-text.ts';
import { plainProseOf, proseOf } from './prose.ts';
import { textOf, type XmlElement } from './xml.ts';

type ToText = (written: string) => string;
/** Writes an element that stands in the XML itself. */
type Wrap = (name: string, inner: string, element: XmlElement) => string;

const asLines: Wrap = (name, inner) => (BLOCKS.has(name) ? `<br>${inner}<br>` : inner);

const asTags: Wrap = (name, inner, { attributes: { href } }) => {
  if (name === 'br') return `<br>${inner}`;
  return `<${name}${href ? ` href="${escapeAttribute(href)}"` : ''}>${inner}</${name}>`;
};

export function readTitle(element: XmlElement): string {
  return foldWhitespace(read(element, titleToText, tidy));
}

export function readBody(element: XmlElement): string {
  return read(element, proseOf, plainProseOf);
}

export function readMarkup(element: XmlElement): string {
  return read(element, (html) => html.trim(), escapeText, asTags);
}

/** Follows Atom's `type` and `mode`. Where nothing says what the text is, it may hold HTML. */
function read(
  element: XmlElement,
  htmlToText: ToText,
  plainToText: ToText,
  wrap = asLines,
): string {
  const type = element.attributes.type?.toLowerCase() ?? '';
  const mode = element.attributes.mode?.toLowerCase();
  const isPlain = /^(text|plain|text\/plain)$/.test(type);

  if (/^(image|audio|video)\/|pdf|zip/.test(type)) return '';

  if (mode === 'base64' || (type.includes('/') && !/^text\/|xml/.test(type))) {
    const text = fromBase64(textOf(element));
    return isPlain ? plainToText(text) : htmlToText(text);
  }

  const hasElements = element.children.some((child) => typeof child !== 'string');
  if (isPlain && !hasElements) return plainToText(textOf(element));

  // In XHTML the markup is the elements, and what looks like a tag in their text is text.
  const textIsLiteral = isPlain || (type.includes('xhtml') && hasElements && mode !== 'escaped');
  return htmlToText(toHtml(element, textIsLiteral, wrap));
}

function fromBase64(text: string): string {
  return /^[\w+/=\s]*$/.test(text) ? Buffer.from(text, 'base64').toString() : text;
}

function toHtml(element: XmlElement, textIsLiteral: boolean, wrap: Wrap): string {
  const parts = element.children.map((child) => {
    if (typeof child === 'string') {
      return textIsLiteral ? child.replaceAll('&', '&amp;').replaceAll('<', '&lt;') : child;
    }

    const name = child.name.slice(child.name.lastIndexOf(':') + 1);
    if (HIDDEN.has(name)) return '';

    return wrap(name, toHtml(child, textIsLiteral, wrap), child);
  });
  return parts.join('');
}
