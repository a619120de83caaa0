import { decodeHTMLStrict } from 'entities/decode';
import { foldWhitespace, truncate } from '../../../lib/text.ts';
import { FeedError } from '../feed-error.ts';
import { webLink } from './links.ts';
import { titleToText } from './plain-text.ts';
import { attributesOf, TAG } from './tags.ts';

const FEED_TYPE = /^application\/((rss|atom|rdf)\+xml|feed\+json)/i;
const SEARCHED_LENGTH = 1_000_000;

/** A web page came where a feed was expected. */
export class WebPageError extends FeedError {
  /** The feed that the page links to. */
  readonly feedUrl: string | null;

  constructor(html: string, url: string) {
    const title = foldWhitespace(titleToText(/<title>([^<]*)/i.exec(html)?.[1] ?? ''));
    super(`This is a web page${title && ` (“${truncate(title, 80)}”)`}, not a feed.`);
    this.feedUrl = linkedFeed(html.slice(0, SEARCHED_LENGTH), url);
  }
}

export function isWebPage(text: string): boolean {
  return /<(!doctype html|html|head|body)[\s>]/i.test(text.slice(0, 4096));
}

function linkedFeed(html: string, url: string): string | null {
  let base = url;
  const feeds: { href: string | undefined; isComments: boolean }[] = [];

  for (const [, , name = '', afterName = ''] of html.matchAll(new RegExp(TAG, 'g'))) {
    if (!/^(link|base)$/i.test(name)) continue;

    const { href, rel = '', type = '', title } = Object.fromEntries(attributesOf(afterName));
    const address = href && decodeHTMLStrict(href);
    if (/base/i.test(name)) base = webLink(address, url) ?? url;
    else if (/\b(alternate|feed)\b/i.test(rel) && FEED_TYPE.test(type)) {
      feeds.push({ href: address, isComments: /comments/i.test(`${title} ${href}`) });
    }
  }
  return webLink((feeds.find(({ isComments }) => !isComments) ?? feeds[0])?.href, base);
}
