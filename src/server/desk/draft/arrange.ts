import { blocksOfKind, type IssueBlock, type StoryBlock } from '../../../document/blocks/block.ts';
import {
  cutAtHeadings,
  isBlankLine,
  isForBriefs,
  isForLeads,
  isNews,
  isTakeaways,
  newSections,
  type Section,
  sectionFor,
  takesNews,
} from './sections.ts';

const LEAD_STORIES = 3;

interface Habits {
  lastIssue: IssueBlock[];
  ownCategories: string[];
}

/**
 * The draft's blocks with the added stories and briefs in its sections. What the editor has placed
 * stays. Only stories that were added to a draft without sections move, and they come first.
 */
export function arrange(blocks: IssueBlock[], added: IssueBlock[], habits: Habits): IssueBlock[] {
  const { opening, sections: own } = cutAtHeadings(blocks);
  const earlier = cutAtHeadings(habits.lastIssue).sections;
  const remember = (section: Section): Section => {
    const same = earlier.find(({ heading }) => heading.title === section.heading.title);
    return Object.assign(section, { before: same?.blocks ?? [] });
  };

  const hasSections = own.map(remember).some(takesNews);
  const fresh = hasSections
    ? []
    : newSections(habits.lastIssue, habits.ownCategories).map(remember);
  const handPicked = hasSections
    ? []
    : opening.splice(opening.findLastIndex((block) => !isNews(block)) + 1);

  const open = hasSections ? own.filter(takesNews) : fresh;
  const news = [...handPicked, ...added];
  placeStories(blocksOfKind('story', news), open);
  placeBriefs(blocksOfKind('brief', news), open);

  const end = own.findIndex(isTakeaways);
  const filled = fresh.filter((section) => section.blocks.length > 0);
  return [
    ...opening,
    ...own
      .toSpliced(end < 0 ? own.length : end, 0, ...filled)
      .flatMap((section) => [section.heading, ...section.blocks]),
  ];
}

function placeStories(stories: StoryBlock[], sections: Section[]): void {
  const forStories = sections.filter((section) => !isForBriefs(section));
  const top = forStories.find(isForLeads);
  const others = forStories.filter((section) => section !== top);

  const leads = top ? leadsAmong(stories, blocksOfKind('story', top.blocks)) : [];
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
