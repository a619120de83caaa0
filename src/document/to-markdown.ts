import { formatDay } from '../lib/dates.ts';
import { issueLabel } from '../lib/issue-number.ts';
import { counted } from '../lib/text.ts';
import type { Correction, IssueContent } from './issue.ts';
import { bodyBlocks, correctionBlocks, footerBlocks } from './layout.ts';
import { factLine, heading } from './markdown/build.ts';
import { paragraph, textRun, textToBlocks } from './markdown/tree.ts';
import { writeMarkdown } from './markdown/write.ts';
import type { SiteIdentity } from './site.ts';

/** The whole issue as one markdown document. It is the `content` of the stories template. */
export function issueMarkdown(
  issue: IssueContent,
  site: SiteIdentity,
  corrections: Correction[] = [],
): string {
  const facts = factLine({
    Date: formatDay(issue.publicationDate, 'long'),
    'Read time': counted(issue.readTime, 'minute'),
    Author: issue.author.trim(),
  });

  return writeMarkdown([
    heading(1, issue.title),
    paragraph(
      textRun(issueLabel(issue.issueNumber) || 'Issue', { bold: true }),
      textRun(' · '),
      ...facts,
    ),
    ...correctionBlocks(corrections),
    heading(2, 'Executive Summary'),
    ...textToBlocks(issue.summary),
    ...bodyBlocks(issue),
    ...footerBlocks(site),
  ]);
}
