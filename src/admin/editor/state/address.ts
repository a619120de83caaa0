import { newSlug, slugify, stampOf } from '../../../lib/slug.ts';
import type { WorkingCopyState } from './working-copy.ts';

export function followsTitle({ form, issue }: WorkingCopyState): boolean {
  if (form.address !== null) return form.address.trim() === '';
  return !issue || (!issue.firstPublishedAt && stampOf(issue.slug) !== undefined);
}

/** The slug that the issue has once it is saved. */
export function addressOf(state: WorkingCopyState): string {
  const { form, saved, issue } = state;
  const stays = issue?.firstPublishedAt && form.address === saved.address;
  if (stays || !followsTitle(state)) return slugify(form.address ?? '') || (issue?.slug ?? '');

  const madeAt = issue ? (stampOf(issue.slug) ?? new Date(issue.createdAt)) : new Date();
  return newSlug(form.title, Number(form.issueNumber), madeAt);
}
