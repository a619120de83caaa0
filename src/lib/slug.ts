import { foldAccents } from './text.ts';

const MAX_LENGTH = 120;

/** Lower-case letters and digits, joined by single hyphens. It may be empty. */
export function slugify(text: string, maxLength = MAX_LENGTH): string {
  return foldAccents(text)
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-/, '')
    .slice(0, maxLength)
    .replace(/-$/, '');
}

export function newSlug(title: string, issueNumber: number, now: Date): string {
  return `${slugify(title, 80) || `issue-${issueNumber}`}-${now.getTime()}`;
}

/** The time that ends a slug which was made from a title. One that the editor chose has none. */
export function stampOf(slug: string): Date | undefined {
  const stamp = /-(\d{13})$/.exec(slug)?.[1];
  return stamp ? new Date(Number(stamp)) : undefined;
}
