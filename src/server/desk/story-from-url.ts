import { ratingOf, storyBlockOf } from '../../contract/desk-row.ts';
import { escapeMarkdown } from '../../document/markdown/render.ts';
import { newStoryBlock, type StoryBlock } from '../../document/story-block.ts';
import { cleanUrl } from '../../lib/clean-url.ts';
import { findCves } from '../../lib/cve.ts';
import { utcDay } from '../../lib/dates.ts';
import { keepPage } from '../articles/fetch-article.ts';
import { reportOfPage } from '../articles/page-report.ts';
import type { Database } from '../platform/db/database.ts';
import { HttpError } from '../platform/http/errors.ts';
import type { Services } from '../platform/services.ts';
import { excerptOf } from '../stories/excerpt.ts';
import { evidenceIn } from '../stories/rating/evidence.ts';
import { rate } from '../stories/rating/rate.ts';
import { findCveFacts } from '../vulnerabilities/facts.ts';
import { readGivenPage } from './given-page.ts';
import { findStory } from './list-stories.ts';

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
  const page = await readGivenPage(services, url);
  const { problem } = page;
  // A PDF or a paywall has nothing to read, and is a source all the same.
  if (problem && !page.title && !['NOT_A_PAGE', 'NO_ARTICLE', 'PAYWALL'].includes(problem.code)) {
    const code = problem.code === 'ADDRESS_REFUSED' ? problem.code : 'PAGE_UNREADABLE';
    throw new HttpError(422, code, problem.message);
  }
  await keepPage(services, page.url, page);

  const { title, siteName: source, publishedAt } = reportOfPage(page, services.now());
  const excerpt = excerptOf(page.description);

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
    sourceUrl: page.url,
    publishedDate: publishedAt === page.publishedAt ? utcDay(publishedAt) : '',
    ...ratingOf({ category, severity, automatic: true }),
  });
}
