import { escapeUTF8 } from 'entities/escape';
import { revealBidi } from '../../lib/bidi.ts';

export const RSS_TYPE = 'application/rss+xml; charset=utf-8';

export interface RssChannel {
  title: string;
  description: string;
  /** The page that the feed stands for, and the feed's own address. */
  pageUrl: string;
  feedUrl: string;
  items: RssItem[];
}

export interface RssItem {
  /** Never changes, so that readers don't see the item twice. */
  id: string;
  title: string;
  url: string;
  publishedAt: Date;
  author: string;
  categories: string[];
  summaryHtml: string;
  contentHtml?: string;
}

/** No escape makes these legal in XML 1.0. */
const NOT_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** The library would turn the name `007` into the number 7. This goes again with `NOT_XML`. */
const KEEP_AS_TEXT = '\uffff';

export async function writeRss(channel: RssChannel): Promise<string> {
  // Loaded late, because the function that renders pages seldom needs it.
  const { getRssString } = await import('@astrojs/rss');
  const self = `<atom:link href="${escapeUTF8(channel.feedUrl)}" rel="self" type="application/rss+xml"/>`;

  const xml = await getRssString({
    title: channel.title,
    description: channel.description,
    site: channel.pageUrl,
    trailingSlash: false,
    xmlns: { atom: 'http://www.w3.org/2005/Atom', dc: 'http://purl.org/dc/elements/1.1/' },
    customData: `<language>en</language>${self}`,
    items: channel.items.map((item) => ({
      title: item.title,
      link: item.url,
      pubDate: item.publishedAt,
      categories: item.categories,
      description: item.summaryHtml,
      content: item.contentHtml,
      customData:
        `<guid isPermaLink="false">${escapeUTF8(item.id)}</guid>` +
        `<dc:creator>${escapeUTF8(item.author)}${KEEP_AS_TEXT}</dc:creator>`,
    })),
  });
  return revealBidi(xml.replace(NOT_XML, ''));
}

/** Feed readers take a description for HTML, so plain text has to be escaped once more. */
export function paragraphHtml(text: string): string {
  return text ? `<p>${escapeUTF8(text)}</p>` : '';
}
