import type { ArticleProblem } from '../../contract/articles.ts';
import { textToBlocks } from '../../document/markdown/tree.ts';
import { MB } from '../../lib/bytes.ts';
import { cleanUrl } from '../../lib/clean-url.ts';
import { FetchError, type FetchResult, guardedFetch } from '../platform/net/guarded-fetch.ts';
import type { Services } from '../platform/services.ts';
import { type ArticleBody, bodyOf, NO_BODY } from './article-body.ts';
import { type PageMetadata, readPageMetadata } from './page-metadata.ts';

/** What could be learnt from an address. With a problem, the body is empty. */
export interface Page extends PageMetadata {
  /** Where it has moved for good. Other redirects may end at a page that asks for consent. */
  url: string;
  body: ArticleBody;
  problem: ArticleProblem | null;
}

const MAX_PAGE_BYTES = 4 * MB;
export const PAGE_TIMEOUT_MS = 8000;
const MAX_ARTICLE_LENGTH = 500_000;

/** What was too intricate for its article is so for its title, beyond this. */
const HEAD_OF_HUGE_PAGE = 50_000;

const SHORTEST_ARTICLE = 200;
/** A page that shows this much has let the reader in, whatever it says of subscribing. */
const LONGEST_TEASER = 1500;

const MARKED_AS_PAID = /"isAccessibleForFree"\s*:\s*"?false|content_tier["'][^<>]{0,40}locked/i;
const ASKS_TO_PAY =
  /\b(subscribe|sign in|log in|register)( now| today)? to (continue|keep|read|unlock|view)\b|\b(for|to) (paid |paying )?(subscribers|members) only\b|\b(is|are) (only )?(available |reserved )?(for|to) (paid |paying )?subscribers\b|\balready a subscriber\b/i;
const ASKS_FOR_BROWSER =
  /\b(enable|turn on|requires?) (javascript|cookies)\b|\bverify(ing)? (that )?you are (a )?human\b|\bchecking your browser\b/i;

/** Fetches a page through the guard, and finds its article. Whatever goes wrong is its `problem`. */
export async function readPage(services: Services, url: string): Promise<Page> {
  let answer: FetchResult;
  try {
    answer = await guardedFetch(services, url, {
      headers: { Accept: 'text/html, */*;q=0.5' },
      maxBytes: MAX_PAGE_BYTES,
      timeoutMs: PAGE_TIMEOUT_MS,
    });
  } catch (error) {
    if (!(error instanceof FetchError)) throw error;
    return unread(url, problemOfFetch(error));
  }
  if (answer.status >= 300) return unread(url, problemOfStatus(answer));

  const home = cleanUrl(answer.permanentUrl ?? url);
  const contentType = answer.headers.get('Content-Type');
  if (answer.body.subarray(0, 5).toString() === '%PDF-' || /pdf/i.test(contentType ?? '')) {
    return unread(home, { code: 'NOT_A_PAGE', message: 'This is a PDF, not a web page.' });
  }
  if (contentType && !/html|^text\/(plain|markdown)/i.test(contentType)) {
    const message = `This is a file (${contentType.split(';')[0]}), not a web page.`;
    return unread(home, { code: 'NOT_A_PAGE', message });
  }

  // These are too large to load with every request.
  const { decode } = await import('../platform/net/decode.ts');
  const { extractArticle } = await import('./extract.ts');

  const source = decode(answer.body, { contentType });
  const isPlain = !/html/i.test(contentType ?? 'html') && !source.trimStart().startsWith('<');
  const body = isPlain ? plainArticleOf(source) : extractArticle(source, answer.url);
  const problem = problemOfText(source, body);

  return {
    ...readPageMetadata(isPlain ? '' : source.slice(0, body ? undefined : HEAD_OF_HUGE_PAGE)),
    url: home,
    body: body && !problem ? body : NO_BODY,
    problem,
  };
}

function plainArticleOf(text: string): ArticleBody | null {
  return text.length > MAX_ARTICLE_LENGTH ? null : bodyOf(textToBlocks(text));
}

function unread(url: string, problem: ArticleProblem): Page {
  return { ...readPageMetadata(''), url, body: NO_BODY, problem };
}

function problemOfFetch({ kind, message }: FetchError): ArticleProblem {
  if (kind === 'refused') return { code: 'ADDRESS_REFUSED', message };
  return { code: kind === 'too_large' ? 'PAGE_TOO_LARGE' : 'PAGE_UNREACHABLE', message };
}

function problemOfStatus({ status, url }: FetchResult): ArticleProblem {
  const { host } = new URL(url);
  if (status === 402) return { code: 'PAYWALL', message: `${host} has it behind a paywall.` };

  return [401, 403, 429, 451].includes(status)
    ? { code: 'PAGE_REFUSED', message: `${host} refused to show the page (status ${status}).` }
    : { code: 'PAGE_UNREACHABLE', message: `${host} answered with status ${status}.` };
}

function problemOfText(source: string, body: ArticleBody | null): ArticleProblem | null {
  if (!body || body.markdown.length > MAX_ARTICLE_LENGTH) {
    const message = 'The page is too large to read: over 20,000 elements, or 500,000 characters.';
    return { code: 'PAGE_TOO_LARGE', message };
  }

  const { text } = body;
  if (text.length > LONGEST_TEASER) return null;

  if (MARKED_AS_PAID.test(source) || ASKS_TO_PAY.test(text)) {
    return { code: 'PAYWALL', message: 'The article is behind a paywall or a login.' };
  }
  if (text.length < 3 * SHORTEST_ARTICLE && ASKS_FOR_BROWSER.test(text)) {
    return { code: 'PAGE_REFUSED', message: 'The page shows its text only in a browser.' };
  }
  return text.length < SHORTEST_ARTICLE
    ? { code: 'NO_ARTICLE', message: 'No article was found on the page.' }
    : null;
}
