import type { IssueDraft } from './issue.ts';
import { markdownToText } from './markdown/render.ts';

const WORDS_A_MINUTE = 230;

// Chinese and Japanese have no spaces. About two of their characters take as long as a word.
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{1,2}|[\p{L}\p{N}][^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]*/gu;

type Readable = Pick<IssueDraft, 'template' | 'summary' | 'content' | 'stories' | 'takeaways'>;

/** Whole minutes, at least one. */
export function readTime(draft: Readable): number {
  const body =
    draft.template === 'freetext'
      ? [markdownToText(draft.content)]
      : [
          ...draft.stories.flatMap((story) => [story.title, markdownToText(story.description)]),
          markdownToText(draft.takeaways),
        ];

  const words = [draft.summary, ...body].join('\n').match(WORD)?.length ?? 0;
  return Math.max(1, Math.round(words / WORDS_A_MINUTE));
}
