import * as z from 'zod';
import { feedUpdate, newFeed } from '../../contract/feeds.ts';
import { MB } from '../../lib/bytes.ts';
import { id, instant, MAX_ID, queryNumber, webUrl } from '../../lib/fields.ts';
import { readBody } from '../platform/http/body.ts';
import { HttpError, invalid } from '../platform/http/errors.ts';
import { readId, readJson, readQuery } from '../platform/http/input.ts';
import { router } from '../platform/http/router.ts';
import { FetchError } from '../platform/net/guarded-fetch.ts';
import { logSecurityEvent } from '../platform/security-log.ts';
import { downloadFeed, FEED_TIMEOUT_MS } from './download-feed.ts';
import { FeedError } from './feed-error.ts';
import { fetchNow } from './fetch-run.ts';
import { toPreview } from './preview.ts';
import { findFeed, listFeeds, listReports } from './queries.ts';
import { RECOMMENDED_FEEDS } from './recommended.ts';
import { createFeed, deleteFeed, updateFeed } from './subscriptions.ts';

const FEEDS = '/api/admin/rss-feeds';
const FETCH_BUDGET_MS = 27_000;
const MAX_OPML_BYTES = 2 * MB;

const fetchRequest = z.object({ since: instant.optional(), feedId: id.optional() });
const previewRequest = z.object({ url: webUrl });
const itemsQuery = z.object({
  feedId: queryNumber(1, MAX_ID).optional(),
  before: queryNumber(1, MAX_ID).optional(),
  limit: queryNumber(1, 1000).default(100),
});

export const feedRoutes = router();

feedRoutes.get(FEEDS, async (c) => c.json(await listFeeds(c.env.services)));

feedRoutes.post(FEEDS, async (c) => {
  const feed = await readJson(c, newFeed);
  return c.json(await createFeed(c.env.services, feed), 201);
});

feedRoutes.put(`${FEEDS}/:id`, async (c) => {
  const update = await readJson(c, feedUpdate);
  return c.json(await updateFeed(c.env.services, readId(c), update));
});

feedRoutes.delete(`${FEEDS}/:id`, async (c) => {
  const { services, clientAddress } = c.env;
  const name = await deleteFeed(services.db, readId(c));
  await logSecurityEvent(services, 'feed_deleted', clientAddress, name);
  return c.json({ success: true });
});

feedRoutes.get(`${FEEDS}/recommended`, (c) => c.json(RECOMMENDED_FEEDS));

feedRoutes.post(`${FEEDS}/fetch`, async (c) => {
  const { services } = c.env;
  const request = await readJson(c, fetchRequest);
  const since = new Date(request.since ?? services.now());
  if (since > services.now()) throw invalid('since: must not be in the future.');
  if (request.feedId) await findFeed(services, request.feedId);

  return c.json(await fetchNow(services, { ...request, since }, Date.now() + FETCH_BUDGET_MS));
});

feedRoutes.post(`${FEEDS}/preview`, async (c) => {
  const { url } = await readJson(c, previewRequest);
  const deadline = Date.now() + FEED_TIMEOUT_MS;
  const found = await downloadFeed(c.env.services, url, deadline).catch(refuseUnreadable);
  return c.json(toPreview(found.feed ?? { title: '', items: [] }, found.url));
});

feedRoutes.get(`${FEEDS}/opml`, async (c) => {
  const { services } = c.env;
  const { writeOpml } = await import('./opml.ts');
  return c.body(writeOpml(`${services.settings.site.name} feeds`, await listFeeds(services)), 200, {
    'Content-Type': 'text/x-opml; charset=utf-8',
    'Content-Disposition': 'attachment; filename="feeds.opml"',
  });
});

feedRoutes.post(`${FEEDS}/opml`, async (c) => {
  const file = await readBody(c, MAX_OPML_BYTES);
  const { importOpml } = await import('./import-opml.ts');
  return c.json(await importOpml(c.env.services, file).catch(refuseUnreadable));
});

feedRoutes.get('/api/admin/rss-items', async (c) => {
  const query = readQuery(c, itemsQuery);
  return c.json(await listReports(c.env.services.db, query));
});

function refuseUnreadable(error: unknown): never {
  if (error instanceof FetchError) throw new HttpError(422, 'FEED_UNREACHABLE', error.message);
  if (error instanceof FeedError) throw new HttpError(422, 'FEED_UNREADABLE', error.message);
  throw error;
}
