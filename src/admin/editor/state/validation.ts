import type { Place } from '../../../contract/checks.ts';
import { issueUpdateSchema, newIssueSchema } from '../../../contract/issues.ts';
import { newBlock } from '../../../document/blocks/block.ts';
import { hasBody } from '../../../document/followed.ts';
import { UNNUMBERED } from '../../../lib/issue-number.ts';
import { nameOfBlock } from './blocks.ts';
import { draftOf, hasNews, type IssueForm } from './form.ts';
import { blockOf, type Spot, takeOver } from './merge.ts';

const LABELS: Record<string, string> = {
  title: 'Title',
  author: 'Author',
  issueNumber: 'Issue Number',
  readTime: 'Read Time',
  publicationDate: 'Publication Date',
  summary: 'Executive Summary',
  blocks: 'The issue',
  topics: 'Topics',
  address: 'Page address',
  emailSubject: 'E-mail subject',
  emailPreview: 'Preview text',
  severity: 'Severity',
  showRating: 'Show rating',
  otherOutlets: 'Other outlets',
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
const refusals = new WeakMap<IssueForm, FormProblem[]>();

/** What stands in the way of Save Newsletter, Schedule and Publish. */
export function firstProblem(form: IssueForm): FormProblem | undefined {
  return whatIsMissing(form) ?? refusalsOf(form)[0];
}

function whatIsMissing(form: IssueForm): FormProblem | undefined {
  const { title, summary, template } = form;
  if (!title.trim() || !summary.trim()) {
    const field = title.trim() ? 'summary' : 'title';
    return new FormProblem('Please fill in the title and summary fields.', { field });
  }
  if (template === 'stories' && !hasNews(form)) {
    const message = 'Please add at least one story for the stories template.';
    return new FormProblem(message, { field: 'stories' });
  }
  if (template === 'freetext' && !hasBody(form)) {
    const message = 'Please add custom content for the free-text template.';
    return new FormProblem(message, { field: 'content' });
  }
  return undefined;
}

/** What the server would refuse even in an unfinished draft, such as half an address. */
export function refusalsOf(form: IssueForm): FormProblem[] {
  const found = refusals.get(form) ?? findRefusals(form);
  refusals.set(form, found);
  return found;
}

/** The form as the server can take it. What it would refuse stays as it was saved, and the rest goes. */
export function acceptable(form: IssueForm, saved: IssueForm): IssueForm {
  const places = refusalsOf(form).map(({ place }) => place);
  if (places.length === 0) return form;

  const blocks = form.blocks.map(({ kind, id }) => {
    const before = blockOf(saved, id);
    return before?.kind === kind ? before : newBlock(kind, { id });
  });
  const fallback = places.some(({ field }) => field === 'blocks') ? saved : { ...saved, blocks };
  const mended = takeOver(form, fallback, places);

  // Two fields that only clash with each other, like a KEV table's days, go back together.
  const stubborn = refusalsOf(mended).flatMap(({ place: { blockId } }) =>
    blockId ? { blockId } : [],
  );
  return takeOver(mended, fallback, stubborn);
}

/** Such as `Story 2: Source URL`. */
export function nameOfSpot(form: IssueForm, { blockId, field }: Spot): string {
  const block = blockOf(form, blockId);
  const label = field && (LABELS[field] ?? field);
  return [block && nameOfBlock(block, form.blocks), label].filter(Boolean).join(': ');
}

function findRefusals(form: IssueForm): FormProblem[] {
  // Only an import makes an issue without a number, but it must be possible to edit one.
  const schema = form.issueNumber === String(UNNUMBERED) ? issueUpdateSchema : newIssueSchema;
  const { error } = schema.safeParse({ ...draftOf(form), address: form.address ?? undefined });

  return (error?.issues ?? []).map(({ path: [outer, index, inner], message }) => {
    const block = outer === 'blocks' ? form.blocks[Number(index)] : undefined;
    const place = block ? { field: String(inner), blockId: block.id } : { field: String(outer) };
    return new FormProblem(`${nameOfSpot(form, place)} ${message}.`, place);
  });
}
