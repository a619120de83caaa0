import { findCves } from '../../lib/cve.ts';
import { truncate } from '../../lib/text.ts';
import { addressKey, hostOf } from '../../lib/urls.ts';
import { excerptOf } from '../feeds/excerpt.ts';
import type { Page } from './read-page.ts';

const MAX_TITLE = 300;
const MAX_SITE_NAME = 100;
const MAX_CVES = 300;

/** A page as a feed would have reported it. One that says nothing is named by its address. */
export function reportOfPage(page: Page, now: Date) {
  const { url, description, body, publishedAt } = page;
  const title = truncate(page.title || addressKey(url), MAX_TITLE);

  return {
    title,
    link: url,
    siteName: truncate(page.siteName || hostOf(url), MAX_SITE_NAME),
    content: excerptOf({ summary: description, content: body.text }),
    cves: findCves(`${title}\n${description}\n${body.text}`, MAX_CVES),
    publishedAt: publishedAt && publishedAt <= now ? publishedAt : now,
  };
}
