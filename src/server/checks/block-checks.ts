import type { Check } from '../../contract/checks.ts';
import { blocksOfKind, type IssueBlock } from '../../document/blocks/block.ts';
import { isEmptyBlock } from '../../document/blocks/kinds/index.ts';
import { TAKEAWAYS_ANCHOR } from '../../document/blocks/templates.ts';
import { DEFAULT_TAKEAWAYS, type IssueContent } from '../../document/issue.ts';
import { counted } from '../../lib/text.ts';
import { type Field, placeIn } from './fields.ts';

/** What was left as it came. KEV tables must have their rows. */
export function checkBlocks(issue: IssueContent): Check[] {
  const shown = issue.blocks.filter((block) => !isEmptyBlock(block));
  return [
    ...gluedSummary(issue),
    ...shown.flatMap((block, at) => checkBlock(block, shown[at + 1])),
  ];
}

export function missingAltText({ undescribed, name, place }: Field): Check[] {
  const message = `There is no alt text for ${counted(undescribed, 'picture')} in ${name}. Readers who can’t see a picture get only that.`;
  return undescribed > 0 ? [{ code: 'MISSING_ALT_TEXT', message, place }] : [];
}

function checkBlock(block: IssueBlock, next: IssueBlock | undefined): Check[] {
  if (block.kind === 'text' && block.markdown.trim() === DEFAULT_TAKEAWAYS) {
    const message = 'The takeaways are still the default text. Write this week’s, or remove them.';
    return [{ code: 'DEFAULT_TAKEAWAYS', message, place: placeIn(block, 'markdown') }];
  }

  // Emptied takeaways at the end are left out together with their heading.
  const endsHere = next ? next.kind === 'heading' : block.id !== TAKEAWAYS_ANCHOR;
  if (block.kind === 'heading' && endsHere) {
    const message = `The section “${block.title}” has nothing in it.`;
    return [{ code: 'EMPTY_SECTION', message, place: placeIn(block, 'title') }];
  }

  if (block.kind === 'kev' && block.rows?.length === 0) {
    const message = `The KEV table has no rows from ${block.from} to ${block.to}. Check its days, and that the catalog is up to date.`;
    return [{ code: 'EMPTY_KEV_TABLE', message, place: placeIn(block, 'from') }];
  }
  return [];
}

/** The Desk's summary is the first headlines in a row, and a count of the others. */
function gluedSummary({ summary, blocks }: IssueContent): Check[] {
  const titles = blocksOfKind('story', blocks).map(({ title }) => title.trim());
  const count = /\bPlus \d+ more [^.]{1,60}\.$/;
  const rest = titles.reduce((text, title) => text.replace(title, ''), summary.replace(count, ''));
  if (rest === summary || /[\p{L}\p{N}]/u.test(rest)) return [];

  const message =
    'The summary is still a row of headlines. Say in your own words what the week meant.';
  return [{ code: 'GLUED_SUMMARY', message, place: { field: 'summary' } }];
}
