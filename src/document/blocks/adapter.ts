// Between blocks and the fields of clients that know none. Such a client changes what it can see.
import { bodyBlocks } from '../layout.ts';
import { writeMarkdown } from '../markdown/write.ts';
import type { IssueBody } from '../parts.ts';
import { blocksOfKind, type IssueBlock, type StoryBlock } from './block.ts';
import { cutIntoBlocks, textBlock } from './edited-markdown.ts';
import {
  FREETEXT_ID,
  TAKEAWAYS_ANCHOR,
  TAKEAWAYS_TEXT_ID,
  takeawayBlocks,
  takeawaysOf,
} from './templates.ts';

/** The body as one markdown text. A lone text block is given as it was typed. */
export function bodyMarkdown(issue: IssueBody): string {
  return loneText(issue.blocks)?.markdown ?? writeMarkdown(bodyBlocks(issue));
}

/** The blocks once such a client has used the stories template. A free text gives way. */
export function withStoriesTemplate(
  blocks: IssueBlock[],
  stories: StoryBlock[],
  takeaways: string,
): IssueBlock[] {
  return withTakeaways(withStories(loneText(blocks) ? [] : blocks, stories), takeaways);
}

function loneText([first, ...others]: IssueBlock[]) {
  return first?.kind === 'text' && others.length === 0 ? first : undefined;
}

/** The stories that stay fill the old places in their new order. A new one follows its neighbour. */
function withStories(blocks: IssueBlock[], all: StoryBlock[]): IssueBlock[] {
  const kinds = new Map(blocks.map(({ id, kind }) => [id, kind]));
  const stories = all.filter(({ id }) => (kinds.get(id) ?? 'story') === 'story');
  const staying = new Set(stories.map(({ id }) => id).filter((id) => kinds.has(id)));

  const runs: StoryBlock[][] = [[]];
  for (const story of stories) {
    if (staying.has(story.id)) runs.push([]);
    runs.at(-1)?.push(story);
  }

  const leading = runs.shift() ?? [];
  const first = blocks.findIndex(({ kind, id }) => kind === 'story' || id === TAKEAWAYS_ANCHOR);
  const placed = blocks.flatMap((block, index): IssueBlock[] => {
    const own = block.kind !== 'story' ? [block] : (staying.has(block.id) && runs.shift()) || [];
    return index === first ? [...leading, ...own] : own;
  });
  return first < 0 ? [...placed, ...leading] : placed;
}

function withTakeaways(blocks: IssueBlock[], markdown: string): IssueBlock[] {
  if (markdown === takeawaysOf(blocks)) return blocks;

  const at = blocksOfKind('text', blocks).find(({ id }) => id === TAKEAWAYS_TEXT_ID);
  if (at && markdown.trim())
    return blocks.map((block) => (block === at ? { ...at, markdown } : block));

  const rest = blocks.filter((block) => block !== at);
  if (at) return rest.at(-1)?.id === TAKEAWAYS_ANCHOR ? rest.slice(0, -1) : rest;

  const ids = new Set(blocks.map(({ id }) => id));
  return [...blocks, ...takeawayBlocks(markdown).filter(({ id }) => !ids.has(id))];
}

/** The blocks once such a client has made the whole body this free text. */
export function withContent(issue: IssueBody, content: string): IssueBlock[] {
  const { blocks } = issue;
  const lone = loneText(blocks);
  if (lone) return [{ ...lone, markdown: content }];

  const others = blocks.filter((block) => !isOfTemplate(block));
  if (others.length === 0) return [{ kind: 'text', id: FREETEXT_ID, markdown: content }];

  const hasStories = blocks.some(({ kind }) => kind === 'story');
  if (!hasStories && content.trim() === bodyMarkdown(issue).trim()) return blocks;

  // A text that has none of the blocks in it was written without sight of them.
  return cutIntoBlocks(issue, content) ?? [...textBlock(content), ...others];
}

function isOfTemplate({ kind, id }: IssueBlock): boolean {
  return kind === 'story' || id === TAKEAWAYS_ANCHOR || id === TAKEAWAYS_TEXT_ID;
}
