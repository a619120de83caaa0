import { blocksOfKind, type IssueBlock } from '../../../document/blocks/block.ts';
import { isEmptyBlock, mapMarkdown, textsOf } from '../../../document/blocks/kinds/index.ts';
import { TAKEAWAYS_TITLE, takeawayBlocks } from '../../../document/blocks/templates.ts';
import {
  DEFAULT_READ_TIME,
  DEFAULT_TAKEAWAYS,
  type IssueContent,
  type Template,
} from '../../../document/issue.ts';
import { repairMarkdown } from '../../../document/markdown/repair.ts';
import { readTime } from '../../../document/read-time.ts';
import { type Topic, topicsFor } from '../../../document/topics.ts';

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
  /** The slug as it was typed. Null where none was, and empty to go by the title again. */
  address: string | null;
  /** The public note that goes with the next update of a live issue. */
  correction: string;
  emailSubject?: string;
  emailPreview?: string;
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
    ...defaults,
  };
}

export function formOf(draft: IssueContent & { template: Template }): IssueForm {
  return {
    template: draft.template,
    title: draft.title,
    summary: draft.summary,
    author: draft.author,
    issueNumber: String(draft.issueNumber),
    readTime: draft.readTime === readTime(draft) ? null : String(draft.readTime),
    publicationDate: draft.publicationDate,
    blocks: draft.blocks,
    topics: hasImpliedTopics(draft) ? '' : titlesOf(draft.topics),
    address: null,
    correction: '',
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
  };
}

export function readTimeOf(form: IssueForm): string {
  return form.readTime ?? String(hasBody(form) ? readTime(form) : DEFAULT_READ_TIME);
}

export function isSameForm(a: IssueForm, b: IssueForm): boolean {
  const fields = Object.keys(a) as (keyof IssueForm)[];
  return fields.every((field) =>
    field === 'blocks' ? isSameBlocks(a.blocks, b.blocks) : a[field] === b[field],
  );
}

export function isSameBlocks(a: IssueBlock[], b: IssueBlock[]): boolean {
  const spell = (block = {}): string => JSON.stringify(Object.entries(block).sort());
  return (
    a.length === b.length &&
    a.every((block, at) => block === b[at] || spell(block) === spell(b[at]))
  );
}

/** True until something is written. Choosing a template or adding an empty story is not work. */
export function isBlank(form: IssueForm): boolean {
  return form.title + form.summary + form.topics === '' && !hasBody(form);
}

/** Whether the blocks hold anything that a blank form doesn't. */
export function hasBody({ blocks }: Pick<IssueForm, 'blocks'>): boolean {
  return blocks.some((block) => {
    const texts = [...textsOf(block, 'plainFields'), ...textsOf(block, 'markdownFields')];
    const words = texts.map(([, text]) => text).join('');
    return words ? ![TAKEAWAYS_TITLE, DEFAULT_TAKEAWAYS].includes(words) : !isEmptyBlock(block);
  });
}

/** What the server's Repair would make of the form. */
export function repairedForm(form: IssueForm): IssueForm {
  return { ...form, blocks: form.blocks.map((block) => mapMarkdown(block, repairMarkdown)) };
}

function hasImpliedTopics({ blocks, topics }: IssueContent): boolean {
  const outline = (list: Topic[]): string =>
    JSON.stringify(list.map(({ title, description }) => [title, description]));
  return outline(topics) === outline(topicsFor('', blocksOfKind('story', blocks)));
}

function titlesOf(topics: Topic[]): string {
  return topics.map((topic) => topic.title).join(', ');
}
