import { hash } from 'node:crypto';
import type { IssueUpdate } from '../../contract/issues.ts';
import { blocksAfter, bodyMarkdown } from '../../document/blocks/adapter.ts';
import { blocksOfKind, type IssueBlock, type StoryBlock } from '../../document/blocks/block.ts';
import { withBlockIds, withStoryIds } from '../../document/blocks/ids.ts';
import { isEmptyBlock, textsOf } from '../../document/blocks/kinds/index.ts';
import { takeawaysOf } from '../../document/blocks/templates.ts';
import type { IssueDraft, ReleasedBody } from '../../document/issue.ts';
import type { SiteIdentity } from '../../document/site.ts';
import { issueMarkdown } from '../../document/to-markdown.ts';
import { distinctTopics } from '../../document/topics.ts';
import { invalid } from '../platform/http/errors.ts';

/** In characters. Between the two, a loss counts if it is half of the text. */
const MUCH = 200;
const LITTLE = 16;

/** Only the fields that the editor writes. */
export function draftOf(issue: IssueDraft): IssueDraft {
  const { template, title, summary, author, issueNumber, readTime, publicationDate } = issue;
  const { blocks, content, unusedText = '', stories, takeaways, topics } = issue;
  const details = { template, title, summary, author, issueNumber, readTime, publicationDate };
  return { ...details, blocks, content, unusedText, stories, takeaways, topics };
}

/** `base` with what `changes` gives, in blocks or in the released fields. */
export function applyChanges(
  base: IssueDraft,
  changes: IssueUpdate,
  site: SiteIdentity,
): IssueDraft {
  const draft: IssueDraft = {
    ...draftOf(base),
    title: changes.title ?? base.title,
    summary: changes.summary ?? base.summary,
    author: changes.author || base.author,
    issueNumber: changes.issueNumber ?? base.issueNumber,
    readTime: changes.readTime ?? base.readTime,
    publicationDate: changes.publicationDate ?? base.publicationDate,
    topics: distinctTopics(changes.topics ?? base.topics),
  };
  if (changes.blocks) return withBody(draft, withBlockIds(changes.blocks, base.blocks), site);

  const body: ReleasedBody<StoryBlock> = {
    template: changes.template ?? base.template,
    content: changes.content ?? base.content,
    unusedText: changes.unusedText ?? draft.unusedText,
    stories: changes.stories ? withStoryIds(changes.stories, base.stories) : base.stories,
    takeaways: changes.takeaways ?? base.takeaways,
  };
  const isSameText =
    [base, body].every(({ template }) => template === 'freetext') && body.content === base.content;
  const blocks = isSameText ? base.blocks : blocksAfter(base, body);

  if (body.template === 'freetext') {
    return { ...withBody({ ...draft, ...body }, blocks, site), unusedText: '' };
  }
  const stories = blocksOfKind('story', blocks);
  return { ...draft, ...body, blocks, stories, content: issueMarkdown({ ...draft, blocks }, site) };
}

/** The draft with these blocks, and with the released fields that show them. */
export function withBody(base: IssueDraft, blocks: IssueBlock[], site: SiteIdentity): IssueDraft {
  const draft = { ...draftOf(base), blocks };
  const stories = blocksOfKind('story', blocks);
  const takeaways = takeawaysOf(blocks);

  if (stories.length > 0) {
    return {
      ...draft,
      template: 'stories',
      stories,
      takeaways,
      content: issueMarkdown(draft, site),
    };
  }
  const freetext = { ...draft, template: 'freetext', content: bodyMarkdown(draft) } as const;
  if (base.template === 'stories') return { ...freetext, stories, takeaways };

  // A freetext issue keeps the stories that it once had, for when an older client switches back.
  const ids = new Set(blocks.map(({ id }) => id));
  const waiting = base.stories.filter(({ id }) => !ids.has(id));
  return { ...freetext, stories: waiting, takeaways: takeaways || base.takeaways };
}

export function refuseEmptyBody({ template, stories, blocks }: IssueDraft): void {
  if (template === 'stories' && stories.length === 0) {
    throw invalid('stories: the stories template needs at least one story.');
  }
  if (template === 'freetext' && blocks.every(isEmptyBlock)) {
    throw invalid('content: the free-text template needs content.');
  }
}

/** Whether `next` lacks many of the words of `base`, as after select-all and a keystroke. */
export function removesMuch(base: IssueDraft, next: IssueDraft): boolean {
  // The summary is judged alone, since all of it is little beside the body.
  return losesMuch([base.summary], [next.summary]) || losesMuch(bodyTexts(base), bodyTexts(next));
}

function losesMuch(base: string[], next: string[]): boolean {
  const kept = new Map<string, number>();
  for (const word of wordsOf(next)) kept.set(word, (kept.get(word) ?? 0) + 1);

  let [length, lost] = [0, 0];
  for (const word of wordsOf(base)) {
    const left = kept.get(word) ?? 0;
    kept.set(word, left - 1);
    length += word.length;
    if (left <= 0) lost += word.length;
  }
  return lost >= Math.min(MUCH, Math.max(LITTLE, length / 2));
}

function bodyTexts({ blocks }: IssueDraft): string[] {
  return blocks
    .flatMap((block) => [...textsOf(block, 'plainFields'), ...textsOf(block, 'markdownFields')])
    .map(([, text]) => text);
}

function wordsOf(texts: string[]): string[] {
  return texts.flatMap((text) => text.match(/\S{1,12}/g) ?? []);
}

export function contentHash(content: string): string {
  return hash('sha256', content, 'base64url');
}

/** The draft as a row of `newsletters` at that version. */
export function draftColumns(draft: IssueDraft, version: number) {
  const { stories: _, topics, blocks, ...columns } = draftOf(draft);
  const json = { topics: JSON.stringify(topics), blocks: JSON.stringify(blocks) };
  return { ...columns, ...json, version, blocksVersion: version };
}
