import { decode } from '../../platform/net/decode.ts';
import { FeedError } from '../feed-error.ts';
import { adaptAtom } from './atom.ts';
import { adaptJsonFeed } from './json-feed.ts';
import { ITEMS_READ_AT_EACH_END } from './limits.ts';
import type { ParsedFeed } from './parsed-feed.ts';
import { adaptRss } from './rss.ts';
import { isWebPage, WebPageError } from './web-page.ts';
import { readXml } from './xml.ts';

const FEED_ROOT = /^([\w.-]+:)?(rss|rdf|channel|feed|entry)$/;
const CONTROL_CHARACTERS = /[^\P{Cc}\t\n\r]/gu;
const ITEM_END = /<\/(?:item|entry)>/g;
const JSON_FEED = /\{\s*"version"\s*:\s*"[^"]{0,20}jsonfeed/;

/**
 * Reads RSS, Atom or JSON Feed, or throws a `FeedError` that says what it found instead.
 * The format is judged by the text: of the content type, only the charset is believed.
 */
export function parseFeed(
  bytes: Buffer,
  url: string,
  contentType: string | null,
  charset?: string | null,
): ParsedFeed {
  const text = decode(bytes, { contentType, charset }).replace(CONTROL_CHARACTERS, '').trim();
  if (/^(\{|\[\s*[{"\]])/.test(text)) return adaptJsonFeed(text, url);

  const document = readXml(withoutMiddle(text), FEED_ROOT, url);
  if (!document) {
    // A server's warning can stand before JSON too.
    const start = isWebPage(text) ? -1 : text.search(JSON_FEED);
    if (start < 0) throw whatItIs(text, url);
    return adaptJsonFeed(text.slice(start), url);
  }

  const { root, cutOff } = document;
  const feed = /^(feed|entry)$/.test(root.name) ? adaptAtom(root, url) : adaptRss(root, url);
  if (feed.items.length > 0) return feed;

  if (isWebPage(text)) throw new WebPageError(text, url);
  if (cutOff) throw new FeedError('The feed is cut off before the end of its first item.');
  return feed;
}

function withoutMiddle(xml: string): string {
  const ends = Array.from(xml.matchAll(ITEM_END), (end) => end.index + end[0].length);
  if (ends.length <= 2 * ITEMS_READ_AT_EACH_END) return xml;

  return (
    xml.slice(0, ends[ITEMS_READ_AT_EACH_END - 1]) + xml.slice(ends.at(-ITEMS_READ_AT_EACH_END - 1))
  );
}

function whatItIs(text: string, url: string): FeedError {
  const is = (what: string): FeedError => new FeedError(`This is ${what}, not a feed.`);

  if (text === '') return new FeedError('The answer is empty.');
  if (/<opml[\s>]/i.test(text)) return is('an OPML list of feeds (use Import OPML)');
  if (/<(urlset|sitemapindex)[\s>]/.test(text)) return is('a sitemap');
  if (isWebPage(text)) return new WebPageError(text, url);
  if (text.startsWith('%PDF')) return is('a PDF file');
  if (text.startsWith('<?xml')) return is('some other kind of XML');
  return text.startsWith('<') ? new WebPageError(text, url) : is('plain text or a binary file');
}
