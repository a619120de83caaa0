import { hash } from 'node:crypto';
import type { IssueUpdate } from '../../contract/issues.ts';
import type { IssueDraft } from '../../document/issue.ts';
import type { SiteIdentity } from '../../document/site.ts';
import { issueMarkdown } from '../../document/to-markdown.ts';
import { distinctTopics } from '../../document/topics.ts';
import { invalid } from '../platform/http/errors.ts';
import { withStableIds } from './story-blocks.ts';

/** Only the fields that the editor writes. */
export function draftOf(issue: IssueDraft): IssueDraft {
  const { template, title, summary, author, issueNumber, readTime, publicationDate } = issue;
  const { content, unusedText = '', stories, takeaways, topics } = issue;
  const details = { template, title, summary, author, issueNumber, readTime, publicationDate };
  return { ...details, content, unusedText, stories, takeaways, topics };
}

/** `base` with what `changes` gives. The stories template's markdown is generated anew. */
export function applyChanges(
  base: IssueDraft,
  changes: IssueUpdate,
  site: SiteIdentity,
): IssueDraft {
  const draft: IssueDraft = {
    template: changes.template ?? base.template,
    title: changes.title ?? base.title,
    summary: changes.summary ?? base.summary,
    author: changes.author || base.author,
    issueNumber: changes.issueNumber ?? base.issueNumber,
    readTime: changes.readTime ?? base.readTime,
    publicationDate: changes.publicationDate ?? base.publicationDate,
    content: changes.content ?? base.content,
    stories: changes.stories ? withStableIds(changes.stories, base.stories) : base.stories,
    takeaways: changes.takeaways ?? base.takeaways,
    topics: distinctTopics(changes.topics ?? base.topics),
  };
  if (draft.template === 'freetext') return { ...draft, unusedText: '' };

  const unusedText = changes.unusedText ?? base.unusedText ?? '';
  return { ...draft, content: issueMarkdown(draft, site), unusedText };
}

export function refuseEmptyBody({ template, stories, content }: IssueDraft): void {
  if (template === 'stories' && stories.length === 0) {
    throw invalid('stories: the stories template needs at least one story.');
  }
  if (template === 'freetext' && content.trim() === '') {
    throw invalid('content: the free-text template needs content.');
  }
}

export function contentHash(content: string): string {
  return hash('sha256', content, 'base64url');
}

/** The draft as a row of `newsletters`. */
export function draftColumns({ stories: _, topics, ...columns }: IssueDraft) {
  return { ...columns, topics: JSON.stringify(topics) };
}
