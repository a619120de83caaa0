// Unsaved work that a release without blocks left in the browser.
import fnv1a from 'fnv1a';
import type { IssueRecord } from '../../../contract/issues.ts';
import { type IssueBlock, newBlock } from '../../../document/blocks/block.ts';
import { templateBlocks } from '../../../document/blocks/templates.ts';
import { DEFAULT_TAKEAWAYS, type ReleasedBody } from '../../../document/issue.ts';
import { draftOf, formOf, type IssueForm } from './form.ts';
import { detailsText, storyText } from './form-text.ts';

export const SET_ASIDE_TITLE = 'Set aside under the other template';

/** It held the text of both templates at once, the free text always in `content`. */
export type ReleasedForm = Omit<IssueForm, 'blocks' | 'address'> & ReleasedBody;

/** What the other template held follows the issue under a heading of its own. */
export function upgradedForm({ content, stories, takeaways, ...fields }: ReleasedForm): IssueForm {
  const body = { template: fields.template, content, unusedText: content, stories, takeaways };
  return { ...fields, address: null, blocks: [...templateBlocks(body), ...setAsideBlocks(body)] };
}

/** The text of the template that is not in use, which readers never got. */
export function setAsideBlocks(body: ReleasedBody): IssueBlock[] {
  const blocks =
    body.template === 'freetext'
      ? templateBlocks({ ...body, template: 'stories', takeaways: ownTakeaways(body) })
      : [newBlock('text', { markdown: body.unusedText ?? '' })].filter(({ markdown }) =>
          markdown.trim(),
        );

  const heading = newBlock('heading', { title: SET_ASIDE_TITLE });
  return blocks.length > 0 ? [heading, ...blocks] : [];
}

/** Whether such a copy builds on `issue`, going by the fingerprints that it was stored with. */
export function buildsOn(releasedTexts: number[], issue: IssueRecord): boolean {
  const isOfTemplate = issue.blocks.length === templateBlocks(issue).length;
  return isOfTemplate && releasedTexts.includes(fnv1a(releasedText(issue)) | 0);
}

function releasedText(issue: IssueRecord): string {
  const takeaways = `Key Takeaways:\n${issue.takeaways.trim()}`;
  const stories = issue.stories.map((story) => storyText(newBlock('story', story)));
  const unusedText = issue.unusedText?.trim();
  const [body, unused] =
    issue.template === 'freetext'
      ? [[issue.content.trim()], ownTakeaways(issue) ? [...stories, takeaways] : stories]
      : [[...stories, takeaways], unusedText ? [unusedText] : []];

  const aside = unused.length > 0 ? ['Under the other template:', ...unused] : [];
  return `${[detailsText(draftOf(formOf(issue))), ...body, ...aside].join('\n\n')}\n`;
}

function ownTakeaways({ takeaways }: ReleasedBody): string {
  return takeaways.trim() === DEFAULT_TAKEAWAYS ? '' : takeaways.trim();
}
