import { privatePartsOf, withoutPrivateParts } from '../../lib/private-feed.ts';
import { type Page, readPage } from '../articles/read-page.ts';
import type { Services } from '../platform/services.ts';

/**
 * A page whose address the editor gave. That may go into an issue, so it loses any parameter with
 * the token of a private feed, once the page has been read with it.
 */
export async function readGivenPage(services: Services, url: string): Promise<Page> {
  const page = await readPage(services, url);
  const feeds = await services.db.selectFrom('feeds').select('url').execute();

  // A path is kept: without it the link would be lost, and a channel's id looks like a token too.
  const { pathname } = new URL(page.url);
  const tokens = feeds.flatMap((feed) => privatePartsOf(feed.url));
  const inQuery = tokens.filter((token) => !pathname.includes(token));
  return { ...page, url: withoutPrivateParts(page.url, inQuery) };
}
