import { escapeText } from 'entities/escape';
import * as z from 'zod';
import { foldWhitespace } from '../../../lib/text.ts';
import { FeedError } from '../feed-error.ts';
import { parseDate } from './dates.ts';
import { atBothEnds, hasMoreThan, MAX_JSON_OBJECTS, tooMany } from './limits.ts';
import { itemLink, webLink } from './links.ts';
import type { ParsedFeed, ParsedItem } from './parsed-feed.ts';
import { tidy, titleToText } from './plain-text.ts';
import { plainProseOf, proseOf } from './prose.ts';

/** A field of the wrong type counts as absent, so that it costs no item. */
const field = z
  .unknown()
  .optional()
  .transform((value) =>
    typeof value === 'string' || typeof value === 'number' ? String(value) : '',
  );

const item = z.object({
  id: field,
  title: field,
  url: field,
  external_url: field,
  summary: field,
  content_html: field,
  content_text: field,
  date_published: field,
  date_modified: field,
  tags: z.array(field).catch([]),
  authors: z.array(z.object({ name: field })).catch([]),
  author: z.object({ name: field }).catch({ name: '' }),
  attachments: z.array(z.object({ url: field, mime_type: field })).catch([]),
});

const feed = z
  .object({ version: field, title: field, items: z.array(z.unknown()).nullish() })
  .refine(
    ({ version, title, items }) => version.includes('jsonfeed') || (items && version + title),
  );

/** JSON Feed 1 and 1.1. */
export function adaptJsonFeed(text: string, url: string): ParsedFeed {
  if (hasMoreThan(MAX_JSON_OBJECTS, /[{[](?=\s*[[\]{}"])/, text))
    throw tooMany('objects and lists', MAX_JSON_OBJECTS);

  const { data } = feed.safeParse(parseJson(text));
  if (!data) throw new FeedError('This is JSON, but not a JSON Feed.');

  const items = atBothEnds(data.items ?? [])
    .filter(isObject)
    .map((entry) => item.parse(entry));
  return { title: title(data.title), items: items.map((entry) => adaptItem(entry, url)) };
}

function isObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function parseJson(text: string): unknown {
  try {
    // Templates leave raw line breaks inside strings.
    return JSON.parse(text.replace(/[\t\n\r]/g, ' '));
  } catch (cause) {
    throw new FeedError('The JSON is damaged or cut off.', { cause });
  }
}

function title(text: string): string {
  return foldWhitespace(titleToText(text));
}

function adaptItem(entry: z.infer<typeof item>, url: string): ParsedItem {
  const attachment = entry.attachments.find(({ mime_type }) => !mime_type.startsWith('image'));

  return {
    guid: tidy(entry.id) || null,
    title: title(entry.title),
    link:
      itemLink(entry.url, url) ??
      itemLink(entry.external_url, url) ??
      webLink(entry.id) ??
      itemLink(attachment?.url, url),
    originalLink: webLink(entry.external_url),
    labels: [...entry.tags, ...[...entry.authors, entry.author].map(({ name }) => name)]
      .map(tidy)
      .filter(Boolean),
    date: parseDate(entry.date_published) ?? parseDate(entry.date_modified),
    summary: proseOf(entry.summary),
    content: proseOf(entry.content_html) || plainProseOf(entry.content_text),
    markup: entry.content_html || escapeText(entry.content_text),
  };
}
