import type { DraftPlan, DraftRequest, PlanRequest } from '../../../contract/desk.ts';
import { asSentence, briefBlockOf, storyBlockOf } from '../../../contract/desk-row.ts';
import type { IssueRecord } from '../../../contract/issues.ts';
import { blocksOfKind, type StoryBlock } from '../../../document/blocks/block.ts';
import { withBlockIds } from '../../../document/blocks/ids.ts';
import { takeawayBlocks } from '../../../document/blocks/templates.ts';
import { DEFAULT_TAKEAWAYS } from '../../../document/issue.ts';
import { readTime } from '../../../document/read-time.ts';
import { formatDay, utcDay } from '../../../lib/dates.ts';
import { counted } from '../../../lib/text.ts';
import { createIssue } from '../../issues/create.ts';
import { findIssue, findRecord, nextIssueNumber } from '../../issues/queries.ts';
import { updateIssue } from '../../issues/update.ts';
import type { Database } from '../../platform/db/database.ts';
import { HttpError } from '../../platform/http/errors.ts';
import type { Services } from '../../platform/services.ts';
import { listOwnCategories } from '../../stories/beat/own-categories.ts';
import { selectLastIssue } from '../range.ts';
import { arrange } from './arrange.ts';
import { pickStories } from './pick-stories.ts';
import { isNews } from './sections.ts';

const HEADLINES_IN_SUMMARY = 3;

/** Fills the draft that is in the making from the desk, or else a new one. */
export async function draftIssue(services: Services, request: DraftRequest): Promise<IssueRecord> {
  const openId = await findOpenDraft(services.db);
  const open = openId ? await findRecord(services, openId) : undefined;

  const start = open?.blocks ?? takeawayBlocks(DEFAULT_TAKEAWAYS);
  const { title, summary, blocks, added } = await planDraft(services, {
    ...request,
    blocks: start,
  });
  const body = { blocks, readTime: readTime({ summary, blocks }) };

  if (!open) {
    const { publicationDate } = request;
    // A second press may have made it meanwhile.
    return createIssue(services, { ...body, title, summary, publicationDate }, findOpenDraft);
  }
  if (added.stories + added.briefs === 0) return open;
  return updateIssue(services, open.id, { ...body, version: open.version, keepRevision: true });
}

/** What a draft with these blocks becomes. Nothing is stored, so they may be unsaved work. */
export async function planDraft(services: Services, request: PlanRequest): Promise<DraftPlan> {
  const { db, now } = services;
  const { publicationDate = utcDay(now()), blocks: given, ...range } = request;
  const start = withBlockIds(given, []);

  const { stories, briefs } = await pickStories(services, range, start);
  const added = [...stories.map(storyBlockOf), ...briefs.map(briefBlockOf)];
  if (added.length === 0 && !start.some(isNews)) {
    const message = 'The desk has no story that is not covered yet. Fetch the feeds first.';
    throw new HttpError(409, 'NO_STORIES', message);
  }

  const last = await selectLastIssue(db).select('id').executeTakeFirst();
  const blocks = arrange(start, added, {
    lastIssue: last ? (await findIssue(db, last.id)).blocks : [],
    ownCategories: (await listOwnCategories(db)).map(({ name }) => name),
  });

  return {
    issueNumber: await nextIssueNumber(db),
    title: `The week in security: ${formatDay(publicationDate, 'long')}`,
    summary: summaryOf(blocksOfKind('story', blocks)),
    blocks,
    added: { stories: stories.length, briefs: briefs.length },
  };
}

/** The draft of stories that follows the last finished issue. */
async function findOpenDraft(db: Database): Promise<number | undefined> {
  const draft = await db
    .selectFrom('newsletters as draft')
    .select('id')
    .where('status', '=', 'draft')
    .where(({ exists, selectFrom }) =>
      exists(selectFrom('stories').whereRef('newsletterId', '=', 'draft.id')),
    )
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('newsletters')
            .where('newsletters.status', '<>', 'draft')
            .whereRef('newsletters.issueNumber', '>=', 'draft.issueNumber'),
        ),
      ),
    )
    .orderBy('updatedAt', 'desc')
    .executeTakeFirst();
  return draft?.id;
}

function summaryOf(stories: StoryBlock[]): string {
  const headlines = stories
    .filter(({ title }) => title)
    .slice(0, HEADLINES_IN_SUMMARY)
    .map(({ title }) => asSentence(title));
  const others = stories.length - headlines.length;

  if (others > 0) headlines.push(`Plus ${counted(others, 'more story', 'more stories')}.`);
  return headlines.join(' ') || 'The week’s security news in brief.';
}
