export const MIN_QUERY_LENGTH = 3;

export const MAX_QUERY_LENGTH = 200;

export const CONTENT_TYPES = ['newsletter', 'topic', 'news_item'] as const;

/** A whole issue, one of its stories or sections, or a news item. */
export type ContentType = (typeof CONTENT_TYPES)[number];

/** Without markup and `< > ' "`, trimmed, and cut to the longest query. */
export function sanitizeQuery(query: string): string {
  const plain = query
    .replace(/<\/?[a-z!][^<>]*>/gi, '')
    // Without its apostrophe, the `s` of `AWS's` would make another word.
    .replace(/(?<=[\p{L}\d])'s\b/giu, '')
    .replace(/[<>'"]/g, '');
  return [...plain.trim()].slice(0, MAX_QUERY_LENGTH).join('').trimEnd();
}

/** Two characters that are a name or a word by themselves: F5, C2, 3M, 微软. */
const SHORT_NAME = /^(?:[a-z]\d|\d[a-z]|\p{Script=Han}{2})$/iu;

export function isSearchable(query: string): boolean {
  return [...query].length >= MIN_QUERY_LENGTH || SHORT_NAME.test(query);
}
