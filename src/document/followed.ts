// The read time and the topics follow an issue's text until the editor types them.
import { blocksOfKind, type IssueBlock } from './blocks/block.ts';
import { allTextsOf, isEmptyBlock } from './blocks/kinds/index.ts';
import { TAKEAWAYS_TITLE } from './blocks/templates.ts';
import { DEFAULT_READ_TIME, DEFAULT_TAKEAWAYS, type IssueContent } from './issue.ts';
import { readTime } from './read-time.ts';
import { type Topic, topicsFor } from './topics.ts';

/** Whether the blocks hold anything that a blank form doesn't. */
export function hasBody({ blocks }: Pick<IssueContent, 'blocks'>): boolean {
  return blocks.some((block) => {
    const words = allTextsOf(block).join('');
    return words ? ![TAKEAWAYS_TITLE, DEFAULT_TAKEAWAYS].includes(words) : !isEmptyBlock(block);
  });
}

export function impliedReadTime(issue: Pick<IssueContent, 'summary' | 'blocks'>): number {
  return hasBody(issue) ? readTime(issue) : DEFAULT_READ_TIME;
}

export function impliedTopics(blocks: IssueBlock[]): Topic[] {
  return topicsFor('', blocksOfKind('story', blocks));
}

export function hasImpliedTopics({ blocks, topics }: IssueContent): boolean {
  const outline = (list: Topic[]): string =>
    JSON.stringify(list.map(({ title, description }) => [title, description]));
  return outline(topics) === outline(impliedTopics(blocks));
}

/** The issue with these changes, and with whatever followed its text brought along. */
export function withFollowing(issue: IssueContent, changes: Partial<IssueContent>): IssueContent {
  const changed = { ...issue, ...changes };
  return {
    ...changed,
    ...(issue.readTime === impliedReadTime(issue) && { readTime: impliedReadTime(changed) }),
    ...(hasImpliedTopics(issue) && { topics: impliedTopics(changed.blocks) }),
  };
}
