// Unsaved work that an earlier release left in the browser. It is converted when it is first read.
import { type IssueBlock, newBlock, type StoryBlock } from '../../../document/blocks/block.ts';
import { FREETEXT_ID, takeawayBlocks } from '../../../document/blocks/templates.ts';
import { DEFAULT_TAKEAWAYS } from '../../../document/issue.ts';
import type { LocalCopy } from './copies.ts';
import type { IssueForm } from './form.ts';

/** The first release had no blocks, and held the text of both templates at once. */
interface FormerForm
  extends Omit<IssueForm, 'blocks' | 'address' | 'emailSubject' | 'emailPreview'> {
  blocks?: IssueBlock[];
  address?: string | null;
  content?: string;
  stories?: Partial<StoryBlock>[];
  takeaways?: string;
}

export interface FormerCopy extends Pick<LocalCopy, 'issueId' | 'createdAt' | 'tab' | 'keptAt'> {
  form: FormerForm;
}

export function upgradedCopy(former: FormerCopy): Omit<LocalCopy, 'key'> {
  const { form: old, issueId, createdAt, tab, keptAt } = former;
  const { content, stories, takeaways, blocks = blocksOf(old), address = null, ...details } = old;
  const form = { ...details, blocks, address, emailSubject: '', emailPreview: '' };
  const work = { saved: null, sent: null, clashes: [], replacesOthers: false, pictures: [] };
  return { ...work, form, issueId, createdAt, tab, keptAt };
}

/** What the other template held follows the issue under a heading of its own. */
function blocksOf({
  template,
  content = '',
  stories = [],
  takeaways = '',
}: FormerForm): IssueBlock[] {
  const isFreetext = template === 'freetext';
  const text = content.trim() ? [newBlock('text', { id: FREETEXT_ID, markdown: content })] : [];
  const told = [
    ...stories.map((story) => newBlock('story', story)),
    ...(isFreetext && takeaways.trim() === DEFAULT_TAKEAWAYS ? [] : takeawayBlocks(takeaways)),
  ];

  const [used, aside] = isFreetext ? [text, told] : [told, text];
  const heading = newBlock('heading', { title: 'Set aside under the other template' });
  return aside.length > 0 ? [...used, heading, ...aside] : used;
}
