import { feedApi } from '../../contract/feeds.ts';
import { downloadFeed, FEED_TIMEOUT_MS } from '../feeds/download-feed.ts';
import { FeedError } from '../feeds/feed-error.ts';
import { toPreview } from '../feeds/preview.ts';
import { findFeed, listFeeds, listReports } from '../feeds/queries.ts';
import { RECOMMENDED_FEEDS } from '../feeds/recommended.ts';
import { createFeed } from '../feeds/subscriptions.ts';
import { HttpError, invalid } from '../platform/http/errors.ts';
import { implement } from '../platform/http/implement.ts';
import { FetchError } from '../platform/net/fetch-error.ts';
import { currentSite } from '../site/identity.ts';
import { deleteFeed, updateFeed } from '../workflows/change-feed.ts';
import { fetchNow } from '../workflows/ingest.ts';

const FETCH_BUDGET_MS = 27_000;

export const feedRoutes = implement(feedApi, {
  'GET /api/admin/rss-feeds': ({ services }) => listFeeds(services),

  'POST /api/admin/rss-feeds': ({ services, body }) => createFeed(services, body),

  'PUT /api/admin/rss-feeds/:id': ({ services, params, body }) =>
    updateFeed(services, params.id, body),

  async 'DELETE /api/admin/rss-feeds/:id'({ services, params, clientAddress }) {
    await deleteFeed(services, params.id, clientAddress);
    return { success: true };
  },

  'GET /api/admin/rss-feeds/recommended': () => RECOMMENDED_FEEDS,

  async 'POST /api/admin/rss-feeds/fetch'({ services, body }) {
    const since = new Date(body.since ?? services.now());
    if (since > services.now()) throw invalid('since: must not be in the future.');
    if (body.feedId) await findFeed(services, body.feedId);

    return fetchNow(services, { ...body, since }, Date.now() + FETCH_BUDGET_MS);
  },

  async 'POST /api/admin/rss-feeds/preview'({ services, body }) {
    const deadline = Date.now() + FEED_TIMEOUT_MS;
    const found = await downloadFeed(services, body, deadline).catch(refuseUnreadable);
    return toPreview(found.feed ?? { title: '', items: [] }, found.url);
  },

  async 'GET /api/admin/rss-feeds/opml'({ services, c }) {
    const { writeOpml } = await import('../feeds/opml.ts');
    const { name } = await currentSite(services);
    const opml = writeOpml(`${name} feeds`, await listFeeds(services));

    return c.body(opml, 200, {
      'Content-Type': 'text/x-opml; charset=utf-8',
      'Content-Disposition': 'attachment; filename="feeds.opml"',
    });
  },

  async 'POST /api/admin/rss-feeds/opml'({ services, body }) {
    const { importOpml } = await import('../feeds/import-opml.ts');
    return importOpml(services, body).catch(refuseUnreadable);
  },

  'GET /api/admin/rss-items': ({ services, query }) => listReports(services.db, query),
});

function refuseUnreadable(error: unknown): never {
  if (error instanceof FetchError) throw new HttpError(422, 'FEED_UNREACHABLE', error.message);
  if (error instanceof FeedError) throw new HttpError(422, 'FEED_UNREADABLE', error.message);
  throw error;
}
