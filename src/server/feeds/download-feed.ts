import { hash } from 'node:crypto';
import { privatePartsOf, withoutPrivateParts } from '../../lib/private-feed.ts';
import { guardedFetch } from '../platform/net/guarded-fetch.ts';
import type { Services } from '../platform/services.ts';
import { StatusError } from './feed-error.ts';
import type { ParsedFeed } from './parsing/parsed-feed.ts';

export const FEED_TIMEOUT_MS = 12_000;

const ACCEPT =
  'application/rss+xml, application/atom+xml, application/feed+json, application/xml;q=0.9, */*;q=0.8';

export interface Validators {
  etag: string | null;
  lastModified: string | null;
  bodyHash: string | null;
}

export const NO_VALIDATORS: Validators = { etag: null, lastModified: null, bodyHash: null };

export interface Download extends Validators {
  /** Null where nothing has changed. */
  feed: ParsedFeed | null;
  /** The address to ask from now on. */
  url: string;
  /** The address given was a web page, which links to this feed. */
  discovered: boolean;
}

/** Fetches and parses a feed, or the one that a web page links to. */
export async function downloadFeed(
  services: Services,
  { url, charset }: { url: string; charset?: string | null },
  deadline: number,
  validators = NO_VALIDATORS,
): Promise<Download> {
  // Loaded on demand: most requests to this function never read a feed.
  const [{ parseFeed }, { WebPageError }] = await Promise.all([
    import('./parsing/parse-feed.ts'),
    import('./parsing/web-page.ts'),
  ]);

  async function download(url: string, known: Validators): Promise<Download> {
    const { etag, lastModified } = known;
    const answer = await guardedFetch(services, url, {
      timeoutMs: deadline - Date.now(),
      headers: {
        Accept: ACCEPT,
        ...(etag && { 'If-None-Match': etag }),
        ...(lastModified && { 'If-Modified-Since': lastModified }),
      },
    });
    const { status, headers, body } = answer;
    const place = { url: answer.permanentUrl ?? url, discovered: false };

    if (status === 304 && (etag || lastModified))
      return { ...place, feed: null, etag, lastModified, bodyHash: known.bodyHash };
    if (status >= 300) throw new StatusError(status, headers.get('Retry-After'));

    const contentType = headers.get('Content-Type');
    const bodyHash = `${hash('sha1', body, 'base64url')} ${contentType}`;
    const isKnown = bodyHash === known.bodyHash;
    return {
      ...place,
      feed: isKnown
        ? null
        : withoutTokens(parseFeed(body, answer.url, contentType, charset), [url, answer.url], body),
      bodyHash,
      etag: headers.get('ETag'),
      lastModified: headers.get('Last-Modified'),
    };
  }

  try {
    return await download(url, validators);
  } catch (error) {
    if (!(error instanceof WebPageError) || !error.feedUrl) throw error;
    return { ...(await download(error.feedUrl, NO_VALIDATORS)), discovered: true };
  }
}

function withoutTokens(feed: ParsedFeed, addresses: string[], body: Buffer): ParsedFeed {
  const tokens = addresses.flatMap((address) => privatePartsOf(address, body));
  if (tokens.length === 0) return feed;

  const clean = (text: string): string =>
    text.replace(/https?:\/\/[^\s"<>]+/g, (link) => withoutPrivateParts(link, tokens));
  const items = feed.items.map((item) => ({
    ...item,
    title: clean(item.title),
    summary: clean(item.summary),
    content: clean(item.content),
    markup: item.markup && clean(item.markup),
    link: item.link && clean(item.link),
    originalLink: item.originalLink && clean(item.originalLink),
  }));
  return { ...feed, items };
}
