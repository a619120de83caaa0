import {
  DEFAULT_READ_TIME,
  DEFAULT_TAKEAWAYS,
  type IssueDraft,
  type Template,
} from '../../../document/issue.ts';
import { repairMarkdown } from '../../../document/markdown/repair.ts';
import type { StoryBlock } from '../../../document/story-block.ts';
import { type Topic, topicsFor } from '../../../document/topics.ts';

/** What stands in the editor's fields. It holds the text of both templates at once. */
export interface IssueForm {
  template: Template;
  title: string;
  summary: string;
  author: string;
  issueNumber: string;
  readTime: string;
  publicationDate: string;
  content: string;
  stories: StoryBlock[];
  takeaways: string;
  /** Comma-separated. Empty leaves the topics to the stories. */
  topics: string;
  /** The public note that goes with the next update of a live issue. */
  correction: string;
}

export type FormDefaults = Pick<IssueForm, 'author' | 'issueNumber' | 'publicationDate'>;

export function blankForm(defaults: FormDefaults): IssueForm {
  return {
    template: 'stories',
    title: '',
    summary: '',
    readTime: String(DEFAULT_READ_TIME),
    content: '',
    stories: [],
    takeaways: DEFAULT_TAKEAWAYS,
    topics: '',
    correction: '',
    ...defaults,
  };
}

export function formOf(draft: IssueDraft): IssueForm {
  return {
    template: draft.template,
    title: draft.title,
    summary: draft.summary,
    author: draft.author,
    issueNumber: String(draft.issueNumber),
    readTime: String(draft.readTime),
    publicationDate: draft.publicationDate,
    content: draft.template === 'freetext' ? draft.content : (draft.unusedText ?? ''),
    stories: draft.stories,
    takeaways: draft.takeaways,
    topics: hasImpliedTopics(draft) ? '' : titlesOf(draft.topics),
    correction: '',
  };
}

/** The issue that the form describes. While the topics input is untouched, the `earlier` stay. */
export function draftOf(form: IssueForm, earlier: Topic[] = []): IssueDraft {
  const isStories = form.template === 'stories';
  const isUntouched = form.topics !== '' && form.topics === titlesOf(earlier);

  return {
    template: form.template,
    title: form.title.trim(),
    summary: form.summary.trim(),
    author: form.author.trim(),
    issueNumber: Number(form.issueNumber),
    readTime: Number(form.readTime),
    publicationDate: form.publicationDate,
    content: isStories ? '' : form.content.trim(),
    unusedText: isStories ? form.content.trim() : '',
    stories: form.stories,
    takeaways: form.takeaways,
    topics: isUntouched ? earlier : topicsFor(form.topics, isStories ? form.stories : []),
  };
}

export function isSameForm(a: IssueForm, b: IssueForm): boolean {
  const fields = Object.keys(a) as (keyof IssueForm)[];
  return fields.every(
    (field) => a[field] === b[field] || JSON.stringify(a[field]) === JSON.stringify(b[field]),
  );
}

/** True until something is written. Choosing a template or adding an empty story is not work. */
export function isBlank({
  title,
  summary,
  content,
  topics,
  stories,
  takeaways,
}: IssueForm): boolean {
  const inStories = stories.flatMap((story) => [
    story.title,
    story.description,
    story.source,
    story.sourceUrl,
  ]);
  const ownTakeaways = takeaways === DEFAULT_TAKEAWAYS ? '' : takeaways;
  return [title, summary, content, topics, ownTakeaways, ...inStories].every((text) => text === '');
}

/** What the server's Repair would make of the form. */
export function repairedForm(form: IssueForm): IssueForm {
  if (form.template === 'freetext') return { ...form, content: repairMarkdown(form.content) };

  return {
    ...form,
    takeaways: repairMarkdown(form.takeaways),
    stories: form.stories.map((story) => ({
      ...story,
      description: repairMarkdown(story.description),
    })),
  };
}

function hasImpliedTopics({ template, stories, topics }: IssueDraft): boolean {
  const outline = (list: Topic[]): string =>
    JSON.stringify(list.map(({ title, description }) => [title, description]));
  return outline(topics) === outline(topicsFor('', template === 'stories' ? stories : []));
}

function titlesOf(topics: Topic[]): string {
  return topics.map((topic) => topic.title).join(', ');
}
