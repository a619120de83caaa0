import type { Check, CheckCode } from '../../contract/checks.ts';
import type { IssueRecord } from '../../contract/issues.ts';
import { counted } from '../../lib/text.ts';

/** Checks that come by the dozen, and what is said of their number. */
const SUMMED: Partial<Record<CheckCode, (count: number) => string>> = {
  NOT_REWRITTEN: (count) =>
    `${counted(count, 'text is', 'texts are')} still in the source’s words.`,
  EMPTY_STORY: (count) => `${counted(count, 'story is', 'stories are')} not written yet.`,
  MISSING_ALT_TEXT: (count) => `${counted(count, 'picture has', 'pictures have')} no alt text.`,
};

/** What stands between a draft and its readers, a line for each kind of work. */
export function whatItLacks(
  { title, summary, blocks }: Pick<IssueRecord, 'title' | 'summary' | 'blocks'>,
  checks: Check[],
): string[] {
  const missing = [
    !title.trim() && 'It has no title.',
    !summary.trim() && 'It has no summary.',
    blocks.length === 0 && 'It has no text.',
  ];

  // Links are not fetched for this, so each would count as unchecked. The settings are no part of it.
  const warnings = checks.filter(
    ({ code, place }) => code !== 'UNCHECKED_LINK' && place.field !== 'settings',
  );
  const summed = [...Map.groupBy(warnings, ({ code }) => code)].map(
    ([code, [first, ...others]]) => {
      const more = others.length > 0 ? ` (${others.length} more like it)` : '';
      return SUMMED[code]?.(others.length + 1) ?? `${first?.message}${more}`;
    },
  );
  return [...missing.filter((line) => line !== false), ...summed];
}
