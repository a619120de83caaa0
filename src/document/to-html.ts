import type { Correction } from './issue.ts';
import { bodyBlocks, correctionBlocks } from './layout.ts';
import { blocksToHtml, type RenderOptions } from './markdown/to-html.ts';
import type { IssueBody } from './parts.ts';

/** The body as flat sanitised HTML, without title, number, date and summary. */
export function issueHtml(
  issue: IssueBody & { corrections: Correction[] },
  options: RenderOptions = {},
): string {
  return blocksToHtml([...correctionBlocks(issue.corrections), ...bodyBlocks(issue)], options);
}
