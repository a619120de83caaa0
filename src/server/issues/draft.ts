import type { IssueUpdate } from '../../contract/issues.ts';
import { allTextsOf } from '../../document/blocks/kinds/index.ts';
import { hasBody } from '../../document/followed.ts';
import type { IssueContent } from '../../document/issue.ts';
import type { SiteIdentity } from '../../document/site.ts';
import { distinctTopics } from '../../document/topics.ts';
import { invalid } from '../platform/http/errors.ts';
import { blocksAfter, templateOf } from './specified-body.ts';

/** In characters. Between the two, a loss counts if it is half of the text. */
const MUCH = 200;
const LITTLE = 16;

/** Only the fields that the editor writes. */
export function draftOf(issue: IssueContent): Required<IssueContent> {
  const { title, summary, author, issueNumber, readTime, publicationDate } = issue;
  const { blocks, topics, emailSubject = '', emailPreview = '' } = issue;
  const details = { title, summary, author, issueNumber, readTime, publicationDate };
  return { ...details, blocks, topics, emailSubject, emailPreview };
}

/** `base` with what `changes` gives. */
export function applyChanges(
  base: IssueContent,
  changes: IssueUpdate,
  site: SiteIdentity,
): IssueContent {
  return {
    title: changes.title ?? base.title,
    summary: changes.summary ?? base.summary,
    author: changes.author || base.author,
    issueNumber: changes.issueNumber ?? base.issueNumber,
    readTime: changes.readTime ?? base.readTime,
    publicationDate: changes.publicationDate ?? base.publicationDate,
    blocks: blocksAfter(base, changes, site),
    topics: distinctTopics(changes.topics ?? base.topics),
    emailSubject: changes.emailSubject ?? base.emailSubject,
    emailPreview: changes.emailPreview ?? base.emailPreview,
  };
}

/** While the editor works, a draft may lack anything. This guards saving, scheduling and publishing. */
export function refuseUnfinished(
  draft: IssueContent,
  { title, summary }: Pick<IssueUpdate, 'title' | 'summary'> = draft,
): void {
  if (title === '') throw invalid('title: must not be empty.');
  if (summary === '') throw invalid('summary: must not be empty.');
  if (templateOf(draft) === 'freetext' && !hasBody(draft)) {
    throw invalid('content: the free-text template needs content.');
  }
}

/** Whether `next` lacks many of the words of `base`, as after select-all and a keystroke. */
export function removesMuch(base: IssueContent, next: IssueContent): boolean {
  // The summary is judged alone, since all of it is little beside the body.
  return (
    losesMuch([base.summary], [next.summary]) ||
    losesMuch(base.blocks.flatMap(allTextsOf), next.blocks.flatMap(allTextsOf))
  );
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

function wordsOf(texts: string[]): string[] {
  return texts.flatMap((text) => text.match(/\S{1,12}/g) ?? []);
}

/** The draft as columns of `newsletters`. */
export function draftColumns(draft: IssueContent) {
  const { topics, blocks, ...columns } = draftOf(draft);
  return { ...columns, topics: JSON.stringify(topics), blocks: JSON.stringify(blocks) };
}
