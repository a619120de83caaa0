import { alternateLink, enclosureLink, labelsOf } from './atom.ts';
import { parseDate } from './dates.ts';
import { itemLink, webLink } from './links.ts';
import type { ParsedFeed, ParsedItem } from './parsed-feed.ts';
import { tidy } from './plain-text.ts';
import { readBody, readMarkup, readTitle } from './text-construct.ts';
import { childrenNamed, readFirst, textOf, type XmlElement } from './xml.ts';

// Each list is in order of preference.
const TITLES = ['title', 'dc:title', 'atom:title', 'media:title', 'itunes:title'];
const SUMMARIES = [
  'description',
  'dc:description',
  'atom:summary',
  'summary',
  'itunes:summary',
  'media:description',
  'dcterms:abstract',
  'itunes:subtitle',
];
const CONTENTS = ['content:encoded', 'atom:content', 'xhtml:body', 'body', 'fullitem', 'content'];
const DATES = [
  'pubdate',
  'atom:published',
  'dcterms:issued',
  'dc:date',
  'published',
  'atom:updated',
  'dcterms:modified',
  'dcterms:created',
  'updated',
  'date',
];

/** RSS 0.9x and 2.0, whose items are in the channel, and 0.90 and 1.0, whose items follow it. */
export function adaptRss(root: XmlElement, url: string): ParsedFeed {
  const channels = childrenNamed(root, 'channel');
  const [channel = root] = channels;
  // Feeds are often served from another host than the site that their links are relative to.
  const site = readLink(channel, url) ?? url;

  const parents = [...channels, ...childrenNamed(channel, 'items'), root];
  return {
    title: readFirst(channel, TITLES, readTitle) ?? '',
    items: parents
      .flatMap((parent) => childrenNamed(parent, 'item'))
      .map((item) => adaptItem(item, site)),
  };
}

function adaptItem(item: XmlElement, site: string): ParsedItem {
  const about = tidy(item.attributes['rdf:about'] ?? '');
  const [media = item] = childrenNamed(item, 'media:group', 'media:content');

  return {
    guid: readFirst(item, ['guid', 'atom:id'], (guid) => tidy(textOf(guid))) ?? (about || null),
    title: readFirst(item, TITLES, readTitle) ?? readFirst(media, ['media:title'], readTitle) ?? '',
    link:
      readLink(item, site) ??
      alternateLink(childrenNamed(item, 'atom:link'), site) ??
      readFirst(item, ['guid'], permalink) ??
      webLink(about) ??
      readFirst(item, ['enclosure', 'media:content'], (file) => enclosureLink(file, site)),
    originalLink: readFirst(item, ['feedburner:origlink'], (link) => webLink(textOf(link))),
    labels: labelsOf(item),
    date: readFirst(item, DATES, (date) => parseDate(textOf(date))),
    summary:
      readFirst(item, SUMMARIES, readBody) ??
      readFirst(media, ['media:description'], readBody) ??
      '',
    content: readFirst(item, CONTENTS, readBody) ?? '',
    markup: readFirst(item, [...CONTENTS, ...SUMMARIES], readMarkup) ?? '',
  };
}

function readLink(parent: XmlElement, base: string): string | null {
  return readFirst(parent, ['link'], (link) => {
    return itemLink(textOf(link), link.base ?? base) ?? alternateLink([link], base);
  });
}

function permalink(guid: XmlElement): string | null {
  return guid.attributes.ispermalink?.toLowerCase() === 'false' ? null : webLink(textOf(guid));
}
