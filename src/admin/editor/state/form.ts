import { blocksOfKind, type IssueBlock } from '../../../document/blocks/block.ts';
import { mapMarkdown } from '../../../document/blocks/kinds/index.ts';
import { takeawayBlocks, takeawaysOf } from '../../../document/blocks/templates.ts';
import { hasBody, hasImpliedTopics, impliedReadTime } from '../../../document/followed.ts';
import { DEFAULT_TAKEAWAYS, type IssueContent, type Template } from '../../../document/issue.ts';
import { repairMarkdown } from '../../../document/markdown/repair.ts';
import { type Topic, topicsFor } from '../../../document/topics.ts';
import { isSame } from '../../../lib/merge.ts';

/** What stands on the editor's page. */
export interface IssueForm {
  /** A starting point, which is not saved: an issue with a story opens as `stories`. */
  template: Template;
  title: string;
  summary: string;
  author: string;
  issueNumber: string;
  /** Null while it follows the text. */
  readTime: string | null;
  publicationDate: string;
  blocks: IssueBlock[];
  /** Comma-separated. Empty leaves the topics to the stories. */
  topics: string;
  /** The slug as it was typed. Null where none was since the issue last moved, and empty to go by the title again. */
  address: string | null;
  /** The public note that goes with the next update of a live issue. */
  correction: string;
  emailSubject: string;
  emailPreview: string;
}

export type FormDefaults = Pick<IssueForm, 'author' | 'issueNumber' | 'publicationDate'>;

export function blankForm(defaults: FormDefaults): IssueForm {
  return {
    template: 'stories',
    title: '',
    summary: '',
    readTime: null,
    blocks: takeawayBlocks(DEFAULT_TAKEAWAYS),
    topics: '',
    address: null,
    correction: '',
    emailSubject: '',
    emailPreview: '',
    ...defaults,
  };
}

export function formOf(draft: IssueContent): IssueForm {
  const awaitsStories = !hasBody(draft) && takeawaysOf(draft.blocks) !== '';

  return {
    template: hasNews(draft) || awaitsStories ? 'stories' : 'freetext',
    title: draft.title,
    summary: draft.summary,
    author: draft.author,
    issueNumber: String(draft.issueNumber),
    readTime: draft.readTime === impliedReadTime(draft) ? null : String(draft.readTime),
    publicationDate: draft.publicationDate,
    blocks: draft.blocks,
    topics: hasImpliedTopics(draft) ? '' : titlesOf(draft.topics),
    address: null,
    correction: '',
    emailSubject: draft.emailSubject ?? '',
    emailPreview: draft.emailPreview ?? '',
  };
}

/** The issue that the form describes. While the topics input is untouched, the `earlier` stay. */
export function draftOf(form: IssueForm, earlier: Topic[] = []): IssueContent {
  const isUntouched = form.topics !== '' && form.topics === titlesOf(earlier);

  return {
    title: form.title.trim(),
    summary: form.summary.trim(),
    author: form.author.trim(),
    issueNumber: Number(form.issueNumber),
    readTime: Number(readTimeOf(form)),
    publicationDate: form.publicationDate,
    blocks: form.blocks,
    topics: isUntouched ? earlier : topicsFor(form.topics, blocksOfKind('story', form.blocks)),
    emailSubject: form.emailSubject.trim(),
    emailPreview: form.emailPreview.trim(),
  };
}

export function readTimeOf(form: IssueForm): string {
  return form.readTime ?? String(impliedReadTime(form));
}

/** Whether saving one would store the same as saving the other. */
export function isSameText(one: IssueForm, other: IssueForm): boolean {
  return isSame({ ...one, template: other.template, correction: other.correction }, other);
}

/** True until something is written. Choosing a template or adding an empty story is not work. */
export function isBlank(form: IssueForm): boolean {
  return form.title + form.summary + form.topics === '' && !hasBody(form);
}

export function hasNews({ blocks }: Pick<IssueForm, 'blocks'>): boolean {
  return blocks.some((block) => 'groupId' in block);
}

/** What the server's Repair would make of the form. */
export function repairedForm(form: IssueForm): IssueForm {
  return { ...form, blocks: form.blocks.map((block) => mapMarkdown(block, repairMarkdown)) };
}

function titlesOf(topics: Topic[]): string {
  return topics.map((topic) => topic.title).join(', ');
}
