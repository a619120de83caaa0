import type { Check } from '../../contract/checks.ts';
import { blocksOfKind, type IssueBlock } from '../../document/blocks/block.ts';
import { isEmptyBlock, kindOf } from '../../document/blocks/kinds/index.ts';
import type { IssueContent } from '../../document/issue.ts';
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
  const warning = kindOf(block).warning?.(block, next);
  if (!warning) return [];

  return [{ code: warning.code, message: warning.message, place: placeIn(block, warning.field) }];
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
