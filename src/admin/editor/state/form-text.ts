import fnv1a from 'fnv1a';
import { DEFAULT_TAKEAWAYS } from '../../../document/issue.ts';
import type { StoryBlock } from '../../../document/story-block.ts';
import { draftOf, type IssueForm } from './form.ts';

/** Everything that a save sends, as text for a person to compare. */
export function formText(form: IssueForm): string {
  const draft = draftOf(form);
  const details = [
    `Title: ${draft.title}`,
    `Author: ${draft.author}`,
    `Issue Number: ${draft.issueNumber}`,
    `Read Time: ${draft.readTime}`,
    `Publication Date: ${draft.publicationDate}`,
    `Topics: ${draft.topics.map((topic) => topic.title).join(', ')}`,
    `Summary: ${draft.summary}`,
  ];
  const takeaways = `Key Takeaways:\n${draft.takeaways.trim()}`;
  const stories = draft.stories.map(storyText);
  const hasOwnTakeaways = !['', DEFAULT_TAKEAWAYS].includes(draft.takeaways.trim());
  const body =
    draft.template === 'freetext'
      ? [draft.content, ...notInUse(hasOwnTakeaways ? [...stories, takeaways] : stories)]
      : [...stories, takeaways, ...notInUse(draft.unusedText ? [draft.unusedText] : [])];

  return `${[details.join('\n'), ...body].join('\n\n')}\n`;
}

function notInUse(texts: string[]): string[] {
  return texts.length > 0 ? ['Under the other template:', ...texts] : [];
}

/** Equal for a form and for the record that the server makes of it. */
export function fingerprint(form: IssueForm): number {
  // Signed, as the copies in browsers have it.
  return fnv1a(formText(form)) | 0;
}

function storyText(story: StoryBlock): string {
  const facts = [
    story.severity,
    story.category,
    story.publishedDate,
    story.source,
    story.sourceUrl,
  ];
  return [
    `Story: ${story.title}`,
    facts
      .map((fact) => fact.trim())
      .filter(Boolean)
      .join(' · '),
    ...story.otherOutlets.map(({ name, url }) => `Also: ${name.trim()} · ${url}`),
    story.description,
  ]
    .map((line) => line.trim())
    .join('\n');
}
