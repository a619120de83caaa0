// A paid or personal feed has its reader's token in its address. No link of ours may repeat it.

const SECRET_NAME =
  /token|key$|secret|auth(?!or)|^sig|pass|pwd|private|session|hash|credential|^(k|pw|sk|code|uu?id)$/i;
const SECRET_FOLDER = /^((access|api|auth|feed)[-_]?)?(tokens?|keys?|secrets?|auth|private)$/i;
const FEED_FILE = /^(feeds?|rss2?|atom|index)?(\.(xml|rss|atom|json|php))?$/i;
const PLAIN_WORDS = /^([a-z]{1,14}|\d{1,4})([-_.]([a-z]{1,14}|\d{1,4}))*$/;
const SHORTEST_TOKEN = 4;

/**
 * The parts of a feed's address that may be a token, by their name or their look. Given the feed's
 * text, they include any odd part that it never writes, which only a relative link would bring in.
 */
export function privatePartsOf(
  feedUrl: string,
  feedText?: { includes(part: string): boolean },
): string[] {
  const url = URL.parse(feedUrl);
  if (!url) return [];

  const segments = url.pathname
    .split('/')
    .map((part) => part.replace(/\.(xml|rss|atom|json)$/, ''));
  const inPath = segments.filter((segment, index) => {
    if (FEED_FILE.test(segment)) return false;
    if (SECRET_FOLDER.test(segments[index - 1] ?? '') || looksRandom(segment)) return true;
    return !!feedText && !PLAIN_WORDS.test(segment) && !feedText.includes(segment);
  });

  const inQuery = url.search
    .slice(1)
    .split('&')
    .flatMap((parameter) => {
      const [, name = '', value = ''] = /^(?:([^=]*)=)?(.*)$/s.exec(parameter) ?? [];
      return SECRET_NAME.test(name) || looksRandom(value) ? value : [];
    });

  return [...inPath, ...inQuery].filter((part) => part.length >= SHORTEST_TOKEN);
}

/** Names have few changes between digits, capitals and small letters. Tokens have many. */
function looksRandom(part: string): boolean {
  if (/^[\da-f-]{16,}$|[a-z\d]{24}/i.test(part)) return true;
  if (part.length < 10 || !/\d/.test(part) || PLAIN_WORDS.test(part)) return false;

  const runs = part.match(/\d+|[A-Z]?[a-z]+|[A-Z]+/g) ?? [];
  return part.length / runs.length < 3.5;
}

/** Drops the parameters that hold a token. With one in the path, only the site's address is left. */
export function withoutPrivateParts(link: string, tokens: string[]): string {
  const url = URL.parse(link);
  if (!url) return link;

  // A token that is a plain word may be there by chance, unless it is named as a token again.
  const named = privatePartsOf(link);
  const held = tokens.filter((token) => !PLAIN_WORDS.test(token) || named.includes(token));
  const isPrivate = (part: string): boolean => held.some((token) => part.includes(token));

  const parameters = url.search.slice(1).split('&');
  if (isPrivate(url.pathname)) return `${url.origin}/`;
  if (![url.hash, ...parameters].some(isPrivate)) return link;

  url.search = parameters.filter((parameter) => !isPrivate(parameter)).join('&');
  if (isPrivate(url.hash)) url.hash = '';
  return url.href;
}
