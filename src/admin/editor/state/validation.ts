import type { Place } from '../../../contract/checks.ts';
import { issueUpdateSchema, newIssueSchema } from '../../../contract/issues.ts';
import { isEmptyBlock } from '../../../document/blocks/kinds/index.ts';
import { UNNUMBERED } from '../../../lib/issue-number.ts';
import { nameOfBlock } from './blocks.ts';
import { draftOf, type IssueForm } from './form.ts';

const LABELS: Record<string, string> = {
  title: 'Title',
  author: 'Author',
  issueNumber: 'Issue Number',
  readTime: 'Read Time',
  publicationDate: 'Publication Date',
  summary: 'Executive Summary',
  blocks: 'The issue',
  topics: 'Topics',
  source: 'Source',
  sourceUrl: 'Source URL',
  publishedDate: 'Published Date',
  category: 'Category',
  description: 'Description',
  note: 'The comment',
  markdown: 'The text',
  name: 'The name',
  url: 'Sponsor URL',
  from: 'From',
  to: 'To',
};

/** Why a form can't be saved, and where to mend it. */
export class FormProblem extends Error {
  readonly place: Place;

  constructor(message: string, place: Place) {
    super(message);
    this.place = place;
  }
}

/** Several parts of the screen ask at each keystroke. */
const problems = new WeakMap<IssueForm, FormProblem | undefined>();

export function firstProblem(form: IssueForm): FormProblem | undefined {
  if (!problems.has(form))
    problems.set(form, whatIsMissing(form) ?? whatTheServerWouldRefuse(form));
  return problems.get(form);
}

function whatIsMissing({ title, summary, template, blocks }: IssueForm): FormProblem | undefined {
  if (!title.trim() || !summary.trim()) {
    const field = title.trim() ? 'summary' : 'title';
    return new FormProblem('Please fill in the title and summary fields.', { field });
  }
  if (template === 'stories' && !blocks.some(({ kind }) => kind === 'story' || kind === 'brief')) {
    const message = 'Please add at least one story for the stories template.';
    return new FormProblem(message, { field: 'stories' });
  }
  if (template === 'freetext' && blocks.every(isEmptyBlock)) {
    const message = 'Please add custom content for the free-text template.';
    return new FormProblem(message, { field: 'content' });
  }
  return undefined;
}

function whatTheServerWouldRefuse(form: IssueForm): FormProblem | undefined {
  // Only an import makes an issue without a number, but it must be possible to edit one.
  const schema = form.issueNumber === String(UNNUMBERED) ? issueUpdateSchema : newIssueSchema;
  const refusal = schema.safeParse(draftOf(form)).error?.issues[0];
  if (!refusal) return undefined;

  const [outer, index, inner] = refusal.path;
  const block = outer === 'blocks' ? form.blocks[Number(index)] : undefined;
  const field = String(block ? inner : outer);
  const message = `${LABELS[field] ?? field} ${refusal.message}.`;

  if (!block) return new FormProblem(message, { field });
  return new FormProblem(`${nameOfBlock(block, form.blocks)}: ${message}`, {
    field,
    blockId: block.id,
  });
}
