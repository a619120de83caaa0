import type { IssueBlock } from '../../../document/blocks/block.ts';
import { kindOf } from '../../../document/blocks/kinds/index.ts';
import type { IssueContent } from '../../../document/issue.ts';
import { draftOf, type IssueForm } from './form.ts';

/** Everything that a save sends, as text for a person to compare. */
export function formText(form: IssueForm): string {
  return `${[detailsText(draftOf(form)), ...form.blocks.map(blockText)].filter(Boolean).join('\n\n')}\n`;
}

function detailsText(draft: IssueContent): string {
  return [
    `Title: ${draft.title}`,
    `Author: ${draft.author}`,
    `Issue Number: ${draft.issueNumber}`,
    `Read Time: ${draft.readTime}`,
    `Publication Date: ${draft.publicationDate}`,
    `Topics: ${draft.topics.map((topic) => topic.title).join(', ')}`,
    ...(draft.emailSubject ? [`E-mail subject: ${draft.emailSubject}`] : []),
    ...(draft.emailPreview ? [`Preview text: ${draft.emailPreview}`] : []),
    `Summary: ${draft.summary}`,
  ].join('\n');
}

export function blockText(block: IssueBlock): string {
  const lines = kindOf(block).describe(block);
  return lines.flatMap((line) => line.trim() || []).join('\n');
}
