import type { PublishedIssue } from '../document/issue.ts';
import { ALL, type ArchiveStart, PAGE_SIZE } from '../islands/archive/use-archive.ts';
import { noonUtc } from '../lib/dates.ts';
import { truncate } from '../lib/text.ts';

/** More than a card's three lines. */
const TEASER_LENGTH = 400;

/** An island's props are written into the page, so these hold only what the cards show. */
export function archiveStart(issues: PublishedIssue[]): ArchiveStart {
  const counts: ArchiveStart['counts'] = { [ALL]: issues.length };
  for (const { publicationDate } of issues) {
    const month = publicationDate.slice(0, 7);
    counts[month] = (counts[month] ?? 0) + 1;
  }

  const firstPage = issues.slice(0, PAGE_SIZE).map((issue) => ({
    id: issue.id,
    slug: issue.slug,
    title: issue.title,
    summary: truncate(issue.summary, TEASER_LENGTH),
    issueNumber: issue.issueNumber,
    publishedAt: noonUtc(issue.publicationDate),
    readTime: issue.readTime,
    topics: issue.topics.slice(0, 1).map((topic) => topic.title),
  }));
  return { firstPage, counts };
}
