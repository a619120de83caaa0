import { ratingOf, storyBlockOf } from '../../contract/desk-row.ts';
import { escapeMarkdown } from '../../document/markdown/render.ts';
import { newStoryBlock, type StoryBlock } from '../../document/story-block.ts';
import { cleanUrl } from '../../lib/clean-url.ts';
import { findCves } from '../../lib/cve.ts';
import { utcDay } from '../../lib/dates.ts';
import { truncate } from '../../lib/text.ts';
import { readPageMetadata } from '../articles/page-metadata.ts';
import type { Database } from '../platform/db/database.ts';
import { HttpError } from '../platform/http/errors.ts';
import { FetchError, type FetchResult, guardedFetch } from '../platform/net/guarded-fetch.ts';
import type { Services } from '../platform/services.ts';
import { excerptOf } from '../stories/excerpt.ts';
import { evidenceIn } from '../stories/rating/evidence.ts';
import { rate } from '../stories/rating/rate.ts';
import { findCveFacts } from '../vulnerabilities/facts.ts';
import { findStory } from './list-stories.ts';

const MAX_PAGE_BYTES = 5 * 2 ** 20;

/** A story from the feed item that has this address, or else from what the page says about itself. */
export async function storyBlockFromUrl(services: Services, address: string): Promise<StoryBlock> {
  const url = cleanUrl(address);
  return (await storyOfItem(services.db, url)) ?? storyOfPage(services, url);
}

async function storyOfItem(db: Database, url: string): Promise<StoryBlock | undefined> {
  const item = await db
    .selectFrom('feedItems')
    .innerJoin('feeds', 'feeds.id', 'feedId')
    .select(['groupId', 'title', 'content', 'publishedAt', 'name'])
    .where('link', '=', url)
    .orderBy('priority', 'desc')
    .orderBy('publishedAt', 'desc')
    .executeTakeFirst();
  const row = item?.groupId ? await findStory(db, item.groupId) : undefined;
  if (!item || !row) return undefined;

  return storyBlockOf({
    ...row,
    title: item.title,
    excerpt: excerptOf(item.content),
    publishedAt: item.publishedAt.toISOString(),
    outlets: [{ name: item.name, url }, ...row.outlets.filter(({ name }) => name !== item.name)],
  });
}

async function storyOfPage(services: Services, url: string): Promise<StoryBlock> {
  const answer = await fetchPage(services, url);
  const { hostname, pathname } = new URL(answer.url);

  // Its tables of charsets are too large to load with every request.
  const { decode } = await import('../platform/net/decode.ts');

  // A PDF has no metadata to read, and is a source all the same.
  const contentType = answer.headers.get('Content-Type');
  const isPage = !contentType || /html|xml|^text\//i.test(contentType);
  const page = readPageMetadata(isPage ? decode(answer.body, { contentType }) : '');

  const title = truncate(page.title || hostname + pathname, 300);
  const source = truncate(page.siteName || hostname.replace(/^www\./, ''), 100);
  const excerpt = excerptOf(page.description);
  const publishedAt = page.publishedAt ?? services.now();

  const cves = findCves(`${title}\n${page.description}`);
  const { evidence, category } = evidenceIn([
    { title, content: page.description, source, priority: 5, publishedAt },
  ]);
  const { severity } = rate(
    { evidence, cves, outletCount: 1, publishedAt, editedSeverity: null },
    await findCveFacts(services.db, cves),
  );

  return newStoryBlock({
    title,
    description: escapeMarkdown(excerpt),
    excerpt,
    source,
    // Not where the redirects ended, which may be a page that asks for consent or a login.
    sourceUrl: cleanUrl(answer.permanentUrl ?? url),
    publishedDate: page.publishedAt && publishedAt <= services.now() ? utcDay(publishedAt) : '',
    ...ratingOf({ category, severity, automatic: true }),
  });
}

async function fetchPage(services: Services, url: string): Promise<FetchResult> {
  try {
    const headers = { Accept: 'text/html, */*;q=0.5' };
    const answer = await guardedFetch(services, url, { headers, maxBytes: MAX_PAGE_BYTES });
    if (answer.status < 300) return answer;

    const { host } = new URL(answer.url);
    throw new HttpError(422, 'PAGE_UNREADABLE', `${host} answered with status ${answer.status}.`);
  } catch (error) {
    if (!(error instanceof FetchError)) throw error;
    throw new HttpError(
      422,
      error.kind === 'refused' ? 'ADDRESS_REFUSED' : 'PAGE_UNREADABLE',
      error.message,
    );
  }
}
