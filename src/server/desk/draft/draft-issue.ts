import type { DraftPlan, DraftRequest, PlanRequest, Range } from '../../../contract/desk.ts';
import { asSentence, briefBlockOf, storyBlockOf } from '../../../contract/desk-row.ts';
import type { IssueRecord } from '../../../contract/issues.ts';
import { tellsTheSame } from '../../../contract/made-from.ts';
import { blocksOfKind, type IssueBlock, type StoryBlock } from '../../../document/blocks/block.ts';
import { withBlockIds } from '../../../document/blocks/ids.ts';
import { isNews } from '../../../document/blocks/kinds/index.ts';
import { formatDay, utcDay } from '../../../lib/dates.ts';
import { counted } from '../../../lib/text.ts';
import { editCurrentDraft, findCurrentDraft } from '../../issues/current-draft.ts';
import { findIssue, nextIssueNumber } from '../../issues/queries.ts';
import { HttpError } from '../../platform/http/errors.ts';
import type { Services } from '../../platform/services.ts';
import { arrange, findHabits } from './arrange.ts';
import { pickStories } from './pick-stories.ts';

const HEADLINES_IN_SUMMARY = 3;

/** Fills the current draft from the desk, or else a new one. */
export async function draftIssue(services: Services, request: DraftRequest): Promise<IssueRecord> {
  const { db, now } = services;
  const { issueId, publicationDate = utcDay(now()), ...range } = request;
  // An essay is filled with news only where the editor names it.
  const choice = { openId: issueId, onlyWithNews: true };
  const id = await findCurrentDraft(db, choice);
  const picked = await pickBlocks(services, range, id ? (await findIssue(db, id)).blocks : []);
  const habits = await findHabits(db);

  return editCurrentDraft(services, choice, (draft) => {
    // A second press may have added them meanwhile.
    const added = picked.filter((block) => !draft.blocks.some((own) => tellsTheSame(block, own)));
    const blocks = added.length > 0 ? arrange(draft.blocks, added, habits) : draft.blocks;
    return {
      blocks,
      summary: draft.summary || summaryOf(blocksOfKind('story', blocks)),
      ...(!draft.title && { title: titleFor(publicationDate) }),
      ...(!id && { publicationDate }),
    };
  });
}

/** What a draft with these blocks would become. Nothing is stored. */
export async function planDraft(services: Services, request: PlanRequest): Promise<DraftPlan> {
  const { db, now } = services;
  const { publicationDate = utcDay(now()), blocks: given, ...range } = request;
  const start = withBlockIds(given, []);
  const added = await pickBlocks(services, range, start);
  const blocks = arrange(start, added, await findHabits(db));

  return {
    issueNumber: await nextIssueNumber(db),
    title: titleFor(publicationDate),
    summary: summaryOf(blocksOfKind('story', blocks)),
    blocks,
    added: {
      stories: blocksOfKind('story', added).length,
      briefs: blocksOfKind('brief', added).length,
    },
  };
}

async function pickBlocks(
  services: Services,
  range: Range,
  blocks: IssueBlock[],
): Promise<IssueBlock[]> {
  const { stories, briefs } = await pickStories(services, range, blocks);
  if (stories.length + briefs.length === 0 && !blocks.some(isNews)) {
    const message = 'The desk has no story that is not covered yet. Fetch the feeds first.';
    throw new HttpError(409, 'NO_STORIES', message);
  }
  return [...stories.map(storyBlockOf), ...briefs.map(briefBlockOf)];
}

function titleFor(publicationDate: string): string {
  return `The week in security: ${formatDay(publicationDate, 'long')}`;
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
