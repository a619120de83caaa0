import { foldAccents } from '../lib/text.ts';
import { parseMarkdown } from './markdown/parse.ts';
import { blocksToWords } from './markdown/to-text.ts';

/** Words are compared in runs of this length: shorter ones recur by chance. */
const PHRASE_LENGTH = 4;
const COPIED_SHARE = 0.6;

/** Whether most of the description is from the source, or most of the source is in it. */
export function isCopied(description: string, source: string): boolean {
  const unquoted = parseMarkdown(description).filter((block) => block.type !== 'quote');
  const ours = phrasesOf(blocksToWords(unquoted));
  const theirs = phrasesOf(source);

  const shared = [...ours].filter((phrase) => theirs.has(phrase)).length;
  return shared > 0 && shared >= COPIED_SHARE * Math.min(ours.size, theirs.size);
}

function phrasesOf(text: string): Set<string> {
  const words = foldAccents(text).match(/\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}])+/gu) ?? [];
  const starts = words.slice(0, Math.max(1, words.length - PHRASE_LENGTH + 1));
  return new Set(starts.map((_, start) => words.slice(start, start + PHRASE_LENGTH).join(' ')));
}
