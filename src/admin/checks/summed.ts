import type { CheckCode } from '../../contract/checks.ts';
import { counted } from '../../lib/text.ts';

/** Checks that come by the dozen, and what is said of their number. */
export const SUMMED: Partial<Record<CheckCode, (count: number) => string>> = {
  NOT_REWRITTEN: (count) =>
    `${counted(count, 'text is', 'texts are')} still in the source’s words.`,
  EMPTY_STORY: (count) => `${counted(count, 'story is', 'stories are')} not written yet.`,
  MISSING_ALT_TEXT: (count) => `${counted(count, 'picture has', 'pictures have')} no alt text.`,
};
