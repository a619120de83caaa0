import type { Place } from '../../../contract/checks.ts';
import { newIssueSchema } from '../../../contract/issues.ts';
import { draftOf, type IssueForm } from './form.ts';

const LABELS: Record<string, string> = {
  title: 'Title',
  author: 'Author',
  issueNumber: 'Issue Number',
  readTime: 'Read Time',
  publicationDate: 'Publication Date',
  summary: 'Executive Summary',
  stories: 'News Stories',
  takeaways: 'Key Takeaways',
  topics: 'Topics',
  source: 'Source',
  sourceUrl: 'Source URL',
  publishedDate: 'Published Date',
  description: 'Description',
};

/** Why a form can't be saved, and where to mend it. */
export class FormProblem extends Error {
  readonly place: Place;

  constructor(message: string, place: Place) {
    super(message);
    this.place = place;
  }
}

export function firstProblem(form: IssueForm): FormProblem | undefined {
  if (!form.title.trim() || !form.summary.trim()) {
    const field = form.title.trim() ? 'summary' : 'title';
    return new FormProblem('Please fill in the title and summary fields.', { field });
  }
  if (form.template === 'stories' && form.stories.length === 0) {
    const message = 'Please add at least one story for the stories template.';
    return new FormProblem(message, { field: 'stories' });
  }
  if (form.template === 'freetext' && !form.content.trim()) {
    const message = 'Please add custom content for the free-text template.';
    return new FormProblem(message, { field: 'content' });
  }
  return whatTheServerWouldRefuse(form);
}

function whatTheServerWouldRefuse(form: IssueForm): FormProblem | undefined {
  const refusal = newIssueSchema.safeParse(draftOf(form)).error?.issues[0];
  if (!refusal) return undefined;

  const [outer, index, inner] = refusal.path;
  const story = outer === 'stories' ? form.stories[Number(index)] : undefined;
  const field = String(story ? inner : outer);
  const message = `${LABELS[field] ?? field} ${refusal.message}.`;

  if (!story) return new FormProblem(message, { field });

  const hint = form.template === 'stories' ? '' : ' It is under the Individual Stories template.';
  const place = { field, storyId: story.id };
  return new FormProblem(`Story ${Number(index) + 1}: ${message}${hint}`, place);
}
