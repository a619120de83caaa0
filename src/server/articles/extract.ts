import { Readability } from '@mozilla/readability';
import { Parser } from 'htmlparser2';
import { parseHTML } from 'linkedom';
import { htmlToBlocks } from '../../document/markdown/from-html.ts';
import { hasMoreThan } from '../feeds/parsing/limits.ts';
import { type ArticleBody, bodyOf, NO_BODY } from './article-body.ts';
import { preparePage } from './prepare-page.ts';

// Readability's time grows with the elements times their depth. Real pages have up to 2,500 and 40.
const MAX_ELEMENTS = 20_000;
const MAX_DEPTH = 120;
const MAX_WORK = 400_000;
/** Of prose. It is well over the longest article that is kept, since menus and comments count. */
const MAX_TEXT = 750_000;

/** Where it finds less than this, Readability looks again, also at parts with unlikely names. */
const SHORT_ADVISORY = 800;

/** The article of a web page. Null where the page is too intricate to be read in good time. */
export function extractArticle(html: string, url: string): ArticleBody | null {
  if (isTooIntricate(html)) return null;

  // HTML lets a page leave these tags out, and linkedom does not.
  const { document } = parseHTML(/<body[\s>]/i.test(html) ? html : `<html><body>${html}`);
  const base = URL.parse(document.querySelector('base')?.getAttribute('href') ?? '', url);

  preparePage(document);
  const content = new Readability(document, { charThreshold: SHORT_ADVISORY }).parse()?.content;
  return content ? bodyOf(htmlToBlocks(content, { baseUrl: base?.href ?? url })) : NO_BODY;
}

function isTooIntricate(html: string): boolean {
  if (hasMoreThan(4 * MAX_ELEMENTS, '<', html)) return true;

  const seen = { elements: 0, depth: 0, work: 0, text: 0, isCode: false, isTooMuch: false };
  const parser = new Parser({
    onopentagname(name) {
      seen.isCode = /^(script|style|template|textarea)$/.test(name);
      seen.work += ++seen.depth;
      seen.isTooMuch ||=
        ++seen.elements > MAX_ELEMENTS || seen.depth > MAX_DEPTH || seen.work > MAX_WORK;
      if (seen.isTooMuch) parser.pause();
    },
    ontext(text) {
      if (!seen.isCode) seen.text += text.trim().length;
    },
    onclosetag() {
      seen.isCode = false;
      seen.depth--;
    },
  });
  parser.write(html);
  return seen.isTooMuch || seen.text > MAX_TEXT;
}
