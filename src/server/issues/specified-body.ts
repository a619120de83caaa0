// The specification's `template`, `content`, `stories` and `takeaways`. None of them is stored:
// they are derived from the blocks on the way out, and become blocks on the way in.
import { hash } from 'node:crypto';
import type { IssueUpdate, SpecifiedBody } from '../../contract/issues.ts';
import { bodyMarkdown, withContent, withStoriesTemplate } from '../../document/blocks/adapter.ts';
import { blocksOfKind, type IssueBlock } from '../../document/blocks/block.ts';
import { withBlockIds, withStoryIds } from '../../document/blocks/ids.ts';
import { takeawaysOf } from '../../document/blocks/templates.ts';
import { DEFAULT_TAKEAWAYS, type IssueContent, type Template } from '../../document/issue.ts';
import type { SiteIdentity } from '../../document/site.ts';
import { issueMarkdown } from '../../document/to-markdown.ts';
import { invalid } from '../platform/http/errors.ts';

export function specifiedBody(issue: IssueContent, site: SiteIdentity): SpecifiedBody {
  const template = templateOf(issue);
  const stories = blocksOfKind('story', issue.blocks).map(
    ({ kind, suggested, note, showRating, ...story }) => ({
      ...story,
      ...(note && { note }),
      ...(!showRating && { showRating }),
    }),
  );
  const content = template === 'stories' ? issueMarkdown(issue, site) : bodyMarkdown(issue);
  return { template, content, stories, takeaways: specifiedTakeaways(issue) };
}

export function templateOf({ blocks }: IssueContent): Template {
  return blocks.some(({ kind }) => kind === 'story') ? 'stories' : 'freetext';
}

/** The blocks after an update, in whichever form it gives the body. */
export function blocksAfter(
  issue: IssueContent & { submittedContentHash?: string | null },
  update: IssueUpdate,
  site: SiteIdentity,
): IssueBlock[] {
  const { blocks, stories, content, takeaways = specifiedTakeaways(issue) } = update;
  if (blocks) return withBlockIds(blocks, issue.blocks);

  const shown = (): string => specifiedBody(issue, site).content;
  const was = templateOf(issue);
  // A client that knows no stories makes a free text by editing their markdown. One that writes
  // its own markdown from them sends the same as last time.
  const rewritesStories =
    was === 'stories' &&
    !stories &&
    content?.trim() &&
    content.trim() !== shown().trim() &&
    contentHash(content) !== issue.submittedContentHash;

  if (rewritesStories || (update.template ?? was) === 'freetext') {
    const isSame = was === 'freetext' && (content === undefined || content === shown());
    return isSame ? issue.blocks : withContent(issue, content ?? shown());
  }

  const before = blocksOfKind('story', issue.blocks);
  const after = stories ? withStoryIds(stories, before) : before;
  if (after.length === 0 && !update.autosave) {
    throw invalid('stories: the stories template needs at least one story.');
  }
  return withStoriesTemplate(issue.blocks, after, takeaways);
}

export function contentHash(content: string): string {
  return hash('sha256', content, 'base64url');
}

/** A free text has the default ones, for when it changes template. */
function specifiedTakeaways(issue: IssueContent): string {
  return takeawaysOf(issue.blocks) || (templateOf(issue) === 'freetext' ? DEFAULT_TAKEAWAYS : '');
}
