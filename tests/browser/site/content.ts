import { newIssueSchema } from '../../../src/contract/issues.ts';
import { EARLIER_ISSUES } from '../../../src/local/demo/earlier-issues.ts';
import { SAMPLE_REPORTS } from '../../../src/local/demo/news.ts';
import { RECENT_ISSUES } from '../../../src/local/demo/recent-issues.ts';
import { seedDemo } from '../../../src/local/demo/seed.ts';
import { createIssue } from '../../../src/server/issues/create.ts';
import { publishIssue } from '../../../src/server/issues/publish.ts';
import type { Services } from '../../../src/server/platform/services.ts';
import { indexNews } from '../../../src/server/search/index-news.ts';
import type { useBrowser } from '../../support/browser.ts';

export type Browser = ReturnType<typeof useBrowser>;

export const LATEST = '/newsletter/the-gateway-was-patched-the-attackers-stayed';
export const CORRECTED = '/newsletter/a-zero-day-at-the-front-door';
export const FREETEXT = '/newsletter/your-backups-are-fine-have-you-met-your-restore';
export const LONG = '/newsletter/long';
export const AWKWARD = '/newsletter/awkward';
export const AWKWARD_TITLE = `</script><b>${'Unbreakable'.repeat(8)}</b> & "$&"`;
export const ISSUES = 14;
export const NEWS = 56;

/** The demo, two old issues that strain the page, and more news than one request brings. */
export async function seedContent(services: Services) {
  await seedDemo(services);

  // Different sentences throughout: repeated ones would compress to nothing.
  const sampleText = [...RECENT_ISSUES, ...EARLIER_ISSUES].flatMap((issue) =>
    'content' in issue
      ? issue.content
      : issue.stories.flatMap((story) => [`## ${story.title}`, ...story.paragraphs]),
  );
  const reports = SAMPLE_REPORTS.map(([, , title, text]) => `${title}. ${text}`);
  const content = [...sampleText, ...reports].join('\n\n').slice(0, 15 * 1024);
  if (content.length < 15 * 1024) throw new Error('The long issue needs 15 KB of text.');

  await publishOld(services, { slug: 'long', title: 'A long one', content });
  await publishOld(services, {
    slug: 'awkward',
    title: AWKWARD_TITLE,
    summary: AWKWARD_TITLE,
    author: AWKWARD_TITLE,
    topics: [AWKWARD_TITLE],
    template: 'stories',
    stories: [
      {
        title: AWKWARD_TITLE,
        source: AWKWARD_TITLE,
        description: `# Top\n\n    ${'f'.repeat(200)}`,
      },
      { description: 'This story has no title.' },
    ],
  });

  const { db } = services;
  const seeded = await db.selectFrom('news').select('id').where('hidden', '=', false).execute();
  for (let number = seeded.length; number < NEWS; number++) {
    const group = await db
      .insertInto('groups')
      .values({ createdAt: new Date() })
      .returning('id')
      .executeTakeFirstOrThrow();
    const item = await db
      .insertInto('news')
      .values({
        ...{ groupId: group.id, autoTitle: `Old news ${number}`, autoSummary: AWKWARD_TITLE },
        ...{ autoSeverity: 'low', autoCategory: 'Policy', source: AWKWARD_TITLE },
        publishedAt: new Date(Date.UTC(2020, 0, 100 - number)),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await indexNews(db, [item.id]);
  }
}

async function publishOld(services: Services, fields: object) {
  const input = newIssueSchema.parse({ summary: 'Old.', publicationDate: '2020-03-01', ...fields });
  await publishIssue(services, (await createIssue(services, input)).id, 'test');
}
