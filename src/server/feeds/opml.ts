import { escapeUTF8 } from 'entities/escape';
import { FEED_CATEGORIES, type NewFeed } from '../../contract/feeds.ts';
import { foldWhitespace } from '../../lib/text.ts';
import { decode } from '../platform/net/decode.ts';
import { FeedError } from './feed-error.ts';
import { tidy } from './parsing/plain-text.ts';
import { childrenNamed, readXml, type XmlElement } from './parsing/xml.ts';

/** Priority, state and charset have no place in OPML, so they travel in a namespace of their own. */
const NAMESPACE = 'urn:watchdesk:opml';

const TAG = String.raw`<!\[CDATA\[|<(?!/?outline|!\[CDATA)[^<>]*>`;
/** The next attribute, or the end of the outline's tag. */
const AFTER_VALUE = String.raw`\s*[\w:.-]+\s*=|\s*/?>\s*<(?:/?outline|/body|!--)`;

/** An attribute's value with HTML in it, where not every quotation mark is its end. */
const VALUE = new RegExp(
  ['"', "'"]
    .map((quote) => {
      const text = `[^${quote}<]*`;
      const inner = `${TAG}|${quote}(?!${AFTER_VALUE})`;
      return `=${quote}${text}(?=<)(?:(?:${inner})${text}){1,200}${quote}(?=${AFTER_VALUE})`;
    })
    .join('|'),
  'gi',
);

export interface Outline {
  name: string;
  url: string | null;
  /** The names of the folders around it, innermost first. */
  folders: string[];
  priority: string | undefined;
  active: boolean;
  charset: string;
}

/** Every outline that is not a folder. */
export function readOpml(bytes: Buffer): Outline[] {
  const document = readXml(withEscapedValues(decode(bytes)), /^opml$/);
  if (!document) throw new FeedError('This is not an OPML file: it has no <opml> element.');
  if (document.cutOff) throw new FeedError('The OPML file is cut off. Export it again.');

  const { root } = document;
  return [...childrenNamed(root, 'body'), root].flatMap((parent) => outlinesIn(parent, []));
}

/** Some readers export a description's HTML as it stands, quotation marks and all. */
function withEscapedValues(opml: string): string {
  return opml.replace(VALUE, (written) => {
    const [quote = '', value] = [written[1], written.slice(2, -1)];
    const escaped = value
      .replaceAll('<', '&lt;')
      .replaceAll('>', '&gt;')
      .replaceAll(quote, '&quot;');
    return `=${quote}${escaped}${quote}`;
  });
}

function outlinesIn(parent: XmlElement, folders: string[]): Outline[] {
  return childrenNamed(parent, 'outline').flatMap((element) => {
    const read = (name: string): string => foldWhitespace(tidy(element.attributes[name] ?? ''));
    const name = read('title') || read('text');
    const url = read('xmlurl') || (/^(rss|atom)$/i.test(read('type')) && read('url')) || null;

    const inside = outlinesIn(element, url ? folders : [name, ...folders]);
    if (!url && inside.length > 0) return inside;

    const outline = {
      name,
      url,
      folders: [read('category'), ...folders],
      priority: element.attributes['watchdesk:priority'],
      charset: read('watchdesk:charset'),
      active: read('watchdesk:active') !== 'false',
    };
    return [outline, ...inside];
  });
}

/** One folder for each category. */
export function writeOpml(title: string, feeds: NewFeed[]): string {
  const folders = FEED_CATEGORIES.flatMap((category) => {
    const outlines = feeds.filter((feed) => feed.category === category).map(writeOutline);
    if (outlines.length === 0) return [];
    return [`    <outline text="${category}">`, ...outlines, '    </outline>'];
  });

  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<opml version="2.0" xmlns:watchdesk="${NAMESPACE}">`,
    `  <head><title>${escapeXml(title)}</title></head>`,
    '  <body>',
    ...folders,
    '  </body>',
    '</opml>\n',
  ].join('\n');
}

function writeOutline({ name, url, priority, active, charset }: NewFeed): string {
  const names = `text="${escapeXml(name)}" title="${escapeXml(name)}"`;
  const own = `watchdesk:priority="${priority}" watchdesk:active="${active}"`;
  const label = charset ? ` watchdesk:charset="${escapeXml(charset)}"` : '';
  return `      <outline type="rss" ${names} xmlUrl="${escapeXml(url)}" ${own}${label}/>`;
}

function escapeXml(text: string): string {
  return escapeUTF8(tidy(text));
}
