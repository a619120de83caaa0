import { newSlug, slugify } from '../../../lib/slug.ts';
import type { WorkingCopyState } from './working-copy.ts';

/** The time that ends a slug which was made from a title. One that the editor chose has none. */
export function stampOf(slug: string | null): string | undefined {
  return slug?.match(/-(\d{13})$/)?.[1];
}

export function followsTitle({ form, issue }: WorkingCopyState): boolean {
  if (form.address !== null) return slugify(form.address) === '';
  return !issue || (!issue.firstPublishedAt && stampOf(issue.slug) !== undefined);
}

/** The slug that the issue has once it is saved. */
export function addressOf(state: WorkingCopyState): string {
  const { form, issue, slug } = state;
  if (!followsTitle(state)) return form.address === null ? (slug ?? '') : slugify(form.address);

  const madeAt = Number(stampOf(slug) ?? (issue ? Date.parse(issue.createdAt) : Date.now()));
  return newSlug(form.title, Number(form.issueNumber), new Date(madeAt));
}
