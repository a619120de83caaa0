import type { IssueBlock, StoryBlock } from '../../../document/blocks/block.ts';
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
  switch (block.kind) {
    case 'heading':
      return `Section: ${block.title.trim()}`;
    case 'text':
      return block.markdown.trim();
    case 'brief':
      return `Brief: ${block.markdown.trim()}`;
    case 'sponsor':
      return `Sponsor: ${dotted(block.name, block.url)}\n${block.markdown.trim()}`;
    case 'kev':
      return `KEV table: ${block.from} to ${block.to}`;
    case 'story':
      return [
        storyText(block),
        ...(block.note.trim() ? [`Comment: ${block.note.trim()}`] : []),
        ...(block.showRating ? [] : ['The rating is not shown.']),
      ].join('\n');
  }
}

function storyText(story: StoryBlock): string {
  return [
    `Story: ${story.title}`,
    dotted(story.severity, story.category, story.publishedDate, story.source, story.sourceUrl),
    ...story.otherOutlets.map(({ name, url }) => `Also: ${name.trim()} · ${url}`),
    story.description,
  ]
    .map((line) => line.trim())
    .join('\n');
}

function dotted(...facts: string[]): string {
  return facts
    .map((fact) => fact.trim())
    .filter(Boolean)
    .join(' · ');
}
