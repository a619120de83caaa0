import { blocksOfKind, type IssueBlock, type StoryBlock } from '../../../document/blocks/block.ts';
import { isNews } from '../../../document/blocks/kinds/index.ts';
import { sectionTitles, withBlocksIn } from '../../../document/blocks/sections.ts';
import { findIssue } from '../../issues/queries.ts';
import type { Database } from '../../platform/db/database.ts';
import { listOwnCategories } from '../../stories/beat/own-categories.ts';
import { selectLastIssue } from '../range.ts';
import {
  cutAtHeadings,
  isBlankLine,
  isForBriefs,
  isForLeads,
  isTakeaways,
  newSections,
  type Section,
  sectionFor,
  takesNews,
} from './sections.ts';

const LEAD_STORIES = 3;
const OUTLETS_OF_A_LEAD = 3;

export interface Habits {
  lastIssue: IssueBlock[];
  ownCategories: string[];
}

export async function findHabits(db: Database): Promise<Habits> {
  const last = await selectLastIssue(db).select('id').executeTakeFirst();
  return {
    lastIssue: last ? (await findIssue(db, last.id)).blocks : [],
    ownCategories: (await listOwnCategories(db)).map(({ name }) => name),
  };
}

/** One story or brief goes into the section that fits, unless the editor does without sections. */
export function placePick(blocks: IssueBlock[], pick: IssueBlock, habits: Habits): IssueBlock[] {
  const { opening, sections } = cutAtHeadings(blocks);
  const last = cutAtHeadings(habits.lastIssue);
  const wasFlat = last.opening.some(isNews) && !last.sections.some(takesNews);
  const hasOtherOrder = opening.some(isNews) || wasFlat || sectionTitles(opening).length > 0;
  if (hasOtherOrder && !sections.some(takesNews)) return withBlocksIn(blocks, [pick]);

  // Picks come in no order of rank, so only a big story leads.
  return arrange(
    blocks,
    [pick],
    habits,
    ({ severity, otherOutlets }) =>
      severity === 'critical' || otherOutlets.length + 1 >= OUTLETS_OF_A_LEAD,
  );
}

/**
 * The draft's blocks with the added stories and briefs in its sections. What the editor has placed
 * stays. Only stories that were added to a draft without sections move, and they come first.
 */
export function arrange(
  blocks: IssueBlock[],
  added: IssueBlock[],
  habits: Habits,
  mayLead: (story: StoryBlock) => boolean = () => true,
): IssueBlock[] {
  const { opening, sections: own } = cutAtHeadings(blocks);
  const earlier = cutAtHeadings(habits.lastIssue).sections;
  const remember = (section: Section): Section => {
    const same = earlier.find(({ heading }) => heading.title === section.heading.title);
    return Object.assign(section, { before: same?.blocks ?? [] });
  };

  const handPicked = own.map(remember).some(takesNews)
    ? []
    : opening.splice(opening.findLastIndex((block) => !isNews(block)) + 1);
  const all = withUsual(own, newSections(habits.lastIssue, habits.ownCategories).map(remember));

  const open = all.filter(takesNews);
  const news = [...handPicked, ...added];
  placeStories(blocksOfKind('story', news), open, mayLead);
  placeBriefs(blocksOfKind('brief', news), open);

  const shown = all.filter((section) => own.includes(section) || section.blocks.length > 0);
  return [...opening, ...shown.flatMap((section) => [section.heading, ...section.blocks])];
}

/** Adds the usual sections that are missing, each in its place, unless the draft has a plan of its own. */
function withUsual(own: Section[], usual: Section[]): Section[] {
  const placeOf = ({ heading }: Section): number =>
    usual.findIndex((other) => other.heading.title === heading.title);
  const open = own.filter(takesNews);
  if (open.some((section) => placeOf(section) < 0)) return own;

  const all = [...own];
  for (const [place, section] of usual.entries()) {
    if (open.some((other) => placeOf(other) === place)) continue;

    const next = all.findIndex((other) => isTakeaways(other) || placeOf(other) > place);
    all.splice(next < 0 ? all.length : next, 0, section);
  }
  return all;
}

function placeStories(
  stories: StoryBlock[],
  sections: Section[],
  mayLead: (story: StoryBlock) => boolean,
): void {
  const forStories = sections.filter((section) => !isForBriefs(section));
  const top = forStories.find(isForLeads);
  const others = forStories.filter((section) => section !== top);

  const leads = top ? leadsAmong(stories.filter(mayLead), blocksOfKind('story', top.blocks)) : [];
  for (const story of leads) append(top, story);

  for (const story of stories.filter((other) => !leads.includes(other))) {
    const fitting = sectionFor(story.category, others) ?? sectionFor('Security', others);
    append(fitting ?? top ?? others.at(-1) ?? sections[0], story);
  }
}

/** The first story, then the next that are of other categories, and at most one more critical. */
function leadsAmong(stories: StoryBlock[], present: StoryBlock[]): StoryBlock[] {
  const leads = [...present];
  for (const story of stories) {
    const criticals = [...leads, story].filter(({ severity }) => severity === 'critical').length;
    const isRepeat = leads.some(({ category }) => category === story.category);
    const isTooMuch = story.severity === 'critical' && criticals >= LEAD_STORIES;
    if (leads.length < LEAD_STORIES && !isRepeat && !isTooMuch) leads.push(story);
  }
  return leads.slice(present.length);
}

function placeBriefs(briefs: IssueBlock[], sections: Section[]): void {
  const section = sections.find(isForBriefs) ?? sections.at(-1);
  for (const brief of briefs) append(section, brief);
}

function append(section: Section | undefined, block: IssueBlock): void {
  if (section) section.blocks = [...section.blocks.filter((other) => !isBlankLine(other)), block];
}
