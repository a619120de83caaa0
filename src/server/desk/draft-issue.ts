import type { DraftRequest } from '../../contract/desk.ts';
import { STORIES_PER_ISSUE } from '../../contract/desk.ts';
import { storyBlockOf } from '../../contract/desk-row.ts';
import type { IssueRecord } from '../../contract/issues.ts';
import { DEFAULT_TAKEAWAYS } from '../../document/issue.ts';
import { readTime } from '../../document/read-time.ts';
import type { StoryBlock } from '../../document/story-block.ts';
import { formatDay, utcDay } from '../../lib/dates.ts';
import { counted } from '../../lib/text.ts';
import { createIssue } from '../issues/create.ts';
import { HttpError } from '../platform/http/errors.ts';
import type { Services } from '../platform/services.ts';
import { listFollowUps } from './follow-ups.ts';
import { listStories } from './list-stories.ts';
import { pickVaried } from './pick-varied.ts';

const CANDIDATES = 200;
const HEADLINES_IN_SUMMARY = 3;

/** A numbered, dated draft of the desk's top stories that no issue has covered. */
export async function draftIssue(services: Services, request: DraftRequest): Promise<IssueRecord> {
  const { publicationDate = utcDay(services.now()), ...range } = request;

  const query = { ...range, view: 'open' as const, limit: CANDIDATES, offset: 0 };
  const desk = await listStories(services, query);

  // That a covered CVE is now being exploited is news again.
  const followUps = new Set((await listFollowUps(services, query)).map(({ followUp }) => followUp));
  const candidates = desk.stories.filter(
    ({ row }) =>
      row.genre === 'report' && row.coverage.every(({ through }) => followUps.has(through)),
  );
  const stories = pickVaried(candidates, STORIES_PER_ISSUE).map(storyBlockOf);
  if (stories.length === 0) {
    const message = 'The desk has no story that is not covered yet. Fetch the feeds first.';
    throw new HttpError(409, 'NO_STORIES', message);
  }

  const body = {
    template: 'stories' as const,
    summary: summaryOf(stories),
    stories,
    takeaways: DEFAULT_TAKEAWAYS,
  };
  return createIssue(services, {
    ...body,
    title: `The week in security: ${formatDay(publicationDate, 'long')}`,
    publicationDate,
    readTime: readTime({ ...body, content: '' }),
  });
}

function summaryOf(stories: StoryBlock[]): string {
  const headlines = stories
    .slice(0, HEADLINES_IN_SUMMARY)
    .map(({ title }) => (/[.!?…]$/.test(title) ? title : `${title}.`));
  const others = stories.length - headlines.length;

  if (others > 0) headlines.push(`Plus ${counted(others, 'more story', 'more stories')}.`);
  return headlines.join(' ');
}
