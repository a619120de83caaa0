import { escapePattern } from '../../../lib/text.ts';

/**
 * A Postgres pattern for any of the words or phrases, or its plural, but not for a word that
 * contains one. Its only group is what matched.
 */
export function wholeWords(words: string[]): string {
  return `(?:^|\\W)(${words.map(withPlural).join('|')})(?:$|\\W)`;
}

function withPlural(word: string): string {
  const pattern = escapePattern(word).replace(/(?<=\w)[ -](?=\w)/g, '[\\s‐‑-]');

  if (/\w[^aeiou](y|ies)$/.test(word)) return pattern.replace(/(y|ies)$/, '(?:ys?|ies)');
  return /(s|x|z|ch|sh)$/.test(word) ? `${pattern}(?:e?s)?` : `${pattern}s?`;
}
