import { DomUtils, parseDocument } from 'htmlparser2';
import { foldWhitespace } from '../../lib/text.ts';
import { parseDate } from '../feeds/parsing/dates.ts';
import { tidy } from '../feeds/parsing/plain-text.ts';

/** Plain text, empty where the page does not say. */
export interface PageMetadata {
  title: string;
  description: string;
  siteName: string;
  publishedAt: Date | null;
}

/** Metadata stands near the top of a page, and is short. */
const MAX_READ = 2 ** 20;
const MAX_FIELD = 2000;

/** A shorter heading may be the site's name. */
const SHORTEST_HEADLINE = 30;

const DATE_NAMES = ['article:published_time', 'datepublished', 'dc.date', 'pubdate', 'date'];

/** What a web page says about itself: Open Graph first, then what older pages have. */
export function readPageMetadata(html: string): PageMetadata {
  const page = parseDocument(html.slice(0, MAX_READ));
  const elements = (name: string) => DomUtils.getElementsByTagName(name, page);
  const textOf = (name: string): string => clean(DomUtils.textContent(elements(name).slice(0, 1)));

  const tags = new Map<string, string>();
  for (const { attribs } of elements('meta')) {
    const name = (attribs.property ?? attribs.name ?? attribs.itemprop ?? '').toLowerCase();
    if (!tags.get(name)) tags.set(name, clean(attribs.content ?? ''));
  }
  const first = (...names: string[]): string =>
    names.map((name) => tags.get(name)).find(Boolean) ?? '';

  const siteName = first('og:site_name', 'application-name');
  const title = first('og:title', 'twitter:title') || textOf('title');
  const dates = [
    first(...DATE_NAMES),
    /"datePublished"\s*:\s*"([^"]+)"/.exec(html)?.[1],
    elements('time')[0]?.attribs.datetime,
  ];

  return {
    title: headlineIn(title, textOf('h1')) ?? withoutSiteName(title, siteName),
    description: first('og:description', 'description', 'twitter:description'),
    // Some sites put each page's title there.
    siteName: siteName === title ? '' : siteName,
    publishedAt:
      dates.map((written) => (written ? parseDate(written) : null)).find(isPlausible) ?? null,
  };
}

/** Publishing systems write the year 1 or 1970 where they have no date. */
function isPlausible(date: Date | null): boolean {
  return date !== null && date.getUTCFullYear() > 1970;
}

function clean(text: string): string {
  return foldWhitespace(tidy(text.slice(0, MAX_FIELD)));
}

/** A title is often the page's heading, with the names of the site and its sections around it. */
function headlineIn(title: string, heading: string): string | undefined {
  const parts = title.split(/ [|·•–—-] /);
  const isHeadline = heading.length >= SHORTEST_HEADLINE && parts.includes(heading);
  return isHeadline ? heading : undefined;
}

function withoutSiteName(title: string, siteName: string): string {
  if (!siteName || !title.endsWith(siteName)) return title.replace(/(?<=.{30}) \| .*/, '');

  const [, headline] = /^(.+?) [|·•:–—-]+ $/.exec(title.slice(0, -siteName.length)) ?? [];
  return headline ?? title;
}
