import { newIssueSchema } from '../../contract/issues.ts';
import { takeawayBlocks } from '../../document/blocks/templates.ts';
import { readTime } from '../../document/read-time.ts';
import type { StoryBlockInput } from '../../document/story-block.ts';
import { after, DAY, utcDay } from '../../lib/dates.ts';
import { slugify } from '../../lib/slug.ts';
import { createIssue } from '../../server/issues/create.ts';
import { deleteIssue, publishIssue } from '../../server/issues/publish.ts';
import { updateIssue } from '../../server/issues/update.ts';
import { NO_CLIENT } from '../../server/platform/security-log.ts';
import type { Services } from '../../server/platform/services.ts';
import { EARLIER_ISSUES } from './earlier-issues.ts';
import { RECENT_ISSUES } from './recent-issues.ts';
import { OUTLETS, reportUrl, type SampleIssue, type SampleStory } from './sample.ts';
import { inSections } from './sectioned-issue.ts';

const NOTICE =
  '*This is a sample issue. Its companies, products, events and CVE ids are invented.*';

export async function seedIssues(services: Services): Promise<void> {
  const samples = [...RECENT_ISSUES, ...EARLIER_ISSUES];

  const { db } = services;
  const leftOver = await db
    .selectFrom('newsletters')
    .select('id')
    .where('slug', 'in', samples.map(slugOf))
    .execute();
  for (const { id } of leftOver) await deleteIssue(services, id, NO_CLIENT);

  for (const [weeksAgo, sample] of [...samples.entries()].reverse()) {
    const date = after(services.now(), -(1 + 7 * weeksAgo) * DAY);
    const draft = await createIssue(
      { ...services, now: () => after(date, -2 * DAY) },
      newIssueSchema.parse({
        title: sample.title,
        slug: slugOf(sample),
        issueNumber: samples.length - weeksAgo,
        summary: `Fictional sample: ${sample.summary}`,
        topics: sample.topics,
        publicationDate: utcDay(date),
        ...(await bodyOf(services, sample, date)),
      }),
    );
    await updateIssue(services, draft.id, { readTime: readTime(draft) });
    await publishIssue(services, draft.id, NO_CLIENT);

    if (sample.correction) {
      const nextDay = { ...services, now: () => after(date, DAY) };
      await updateIssue(nextDay, draft.id, { correction: sample.correction });
    }
  }
}

function slugOf({ title }: SampleIssue): string {
  return slugify(title.replaceAll('’', ''));
}

async function bodyOf(services: Services, sample: SampleIssue, date: Date): Promise<object> {
  if ('content' in sample)
    return { template: 'freetext', content: `${sample.content}\n\n${NOTICE}` };

  const stories = sample.stories.map((story, index) =>
    storyBlockOf(story, after(date, -(index + 1) * DAY)),
  );
  const takeaways = `${sample.takeaways.map((line) => `- ${line}`).join('\n')}\n\n${NOTICE}`;
  if (sample !== RECENT_ISSUES[0]) return { template: 'stories', stories, takeaways };

  return { blocks: [...(await inSections(services, stories, date)), ...takeawayBlocks(takeaways)] };
}

function storyBlockOf(
  { outlets, paragraphs, ...story }: SampleStory,
  date: Date,
): Partial<StoryBlockInput> {
  const [source, ...others] = outlets;

  return {
    ...story,
    description: paragraphs.join('\n\n'),
    source: OUTLETS[source].name,
    sourceUrl: reportUrl(source, story.title),
    publishedDate: utcDay(date),
    otherOutlets: others.map((key) => ({
      name: OUTLETS[key].name,
      url: reportUrl(key, story.title),
    })),
  };
}
