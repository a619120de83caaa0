import { textsOf } from './blocks/kinds/index.ts';
import type { IssueContent } from './issue.ts';
import { markdownToText } from './markdown/render.ts';

const WORDS_A_MINUTE = 230;

// Chinese and Japanese have no spaces. About two of their characters take as long as a word.
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{1,2}|[\p{L}\p{N}][^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]*/gu;

/** The editor asks at every pause, and by then only one block is a new object. */
const wordsByBlock = new WeakMap<object, number>();

/** Whole minutes, at least one. */
export function readTime({ summary, blocks }: Pick<IssueContent, 'summary' | 'blocks'>): number {
  let words = countWords(summary);

  for (const block of blocks) {
    const count =
      wordsByBlock.get(block) ??
      countWords(
        [
          'title' in block ? block.title : '',
          ...textsOf(block, 'markdownFields').map(([, markdown]) => markdownToText(markdown)),
        ].join('\n'),
      );
    wordsByBlock.set(block, count);
    words += count;
  }
  return Math.max(1, Math.round(words / WORDS_A_MINUTE));
}

function countWords(text: string): number {
  return text.match(WORD)?.length ?? 0;
}
