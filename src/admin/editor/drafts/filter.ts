import type { IssueBrief, IssueStatus } from '../../../contract/issues.ts';
import { foldAccents } from '../../../lib/text.ts';

export interface ListedIssue extends IssueBrief {
  /** Undefined until the figures are here. */
  views: number | undefined;
}

type Order = (a: ListedIssue, b: ListedIssue) => number;

const byDate: Order = (a, b) =>
  b.publicationDate.localeCompare(a.publicationDate) ||
  b.issueNumber - a.issueNumber ||
  b.id - a.id;

export const ORDERS: Record<string, { label: string; compare: Order }> = {
  // What is still being worked on comes before the archive.
  newest: {
    label: 'Newest first',
    compare: (a, b) => Number(a.published) - Number(b.published) || byDate(a, b),
  },
  oldest: { label: 'Oldest first', compare: (a, b) => byDate(b, a) },
  views: {
    label: 'Most viewed',
    compare: (a, b) => (b.views ?? 0) - (a.views ?? 0) || byDate(a, b),
  },
};

export interface Filter {
  q: string;
  state: IssueStatus | 'all';
  /** `YYYY`, `YYYY-MM` or empty. */
  date: string;
  order: string;
}

export function filterIssues(issues: ListedIssue[], filter: Filter): ListedIssue[] {
  const words = foldAccents(filter.q).split(/\s+/).filter(Boolean);

  return issues
    .filter(({ status }) => filter.state === 'all' || status === filter.state)
    .filter(({ publicationDate }) => publicationDate.startsWith(filter.date))
    .filter((issue) => words.every((word) => mentions(issue, word)))
    .sort(ORDERS[filter.order]?.compare ?? byDate);
}

/** `#12` is that issue alone, and not 120 too. */
function mentions({ issueNumber, title, summary }: IssueBrief, word: string): boolean {
  if (/^#\d+$/.test(word)) return word === `#${issueNumber}`;
  return foldAccents(`#${issueNumber} ${title} ${summary}`).includes(word);
}
