import * as z from 'zod';
import { paragraphHtml, RSS_TYPE, writeRss } from '../../document/feeds/rss.ts';
import { severitySchema } from '../../document/story-block.ts';
import { safeUrl } from '../../lib/urls.ts';
import { cachePublicly } from '../platform/http/caching.ts';
import { readQuery } from '../platform/http/input.ts';
import { router } from '../platform/http/router.ts';
import { feedOriginOf } from '../site/feed-origin.ts';
import { currentSite } from '../site/identity.ts';
import { cvesOf, listNewsForFeed } from '../stories/news/queries.ts';

const ITEMS_IN_FEED = 100;

const feedQuery = z.object({
  severity: z.string().toLowerCase().pipe(severitySchema).default('low'),
});

export const newsFeedRoutes = router();

newsFeedRoutes.get('/news.xml', async (c) => {
  const { services } = c.env;
  const { severity: least } = readQuery(c, feedQuery);

  const news = await listNewsForFeed(services.db, least, ITEMS_IN_FEED);

  const { name, url } = await currentSite(services);
  const origin = await feedOriginOf(services);
  const isFiltered = least !== 'low';
  const xml = await writeRss({
    title: isFiltered ? `${name}: news of ${least} severity or more` : `${name}: news`,
    description: 'Current cybersecurity news, one item for each story.',
    pageUrl: `${url}/news`,
    feedUrl: `${url}/news.xml${isFiltered ? `?severity=${least}` : ''}`,
    items: news.map((item) => ({
      id: `${origin}/news#${item.id}`,
      title: item.title,
      url: safeUrl(item.sourceUrl) ?? `${url}/news`,
      publishedAt: item.publishedAt,
      author: item.source,
      categories: [item.severity, item.category, ...cvesOf(item)],
      summaryHtml: paragraphHtml(item.summary),
    })),
  });

  cachePublicly(c, ['news'], ['severity']);
  return c.body(xml, 200, { 'Content-Type': RSS_TYPE });
});
