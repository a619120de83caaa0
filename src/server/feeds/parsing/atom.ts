import { parseDate } from './dates.ts';
import { itemLink, webLink } from './links.ts';
import type { ParsedFeed, ParsedItem } from './parsed-feed.ts';
import { tidy } from './plain-text.ts';
import { readBody, readMarkup, readTitle } from './text-construct.ts';
import { childrenNamed, readFirst, textOf, type XmlElement } from './xml.ts';

const DATES = ['published', 'issued', 'updated', 'modified', 'created', 'dc:date'];

/** Atom 0.3 and 1.0, and a document that is a single entry. */
export function adaptAtom(root: XmlElement, url: string): ParsedFeed {
  const entries = root.name === 'entry' ? [root] : childrenNamed(root, 'entry');
  return {
    title: readFirst(root, ['title'], readTitle) ?? '',
    items: entries.map((entry) => adaptEntry(entry, url)),
  };
}

function adaptEntry(entry: XmlElement, url: string): ParsedItem {
  const guid = readFirst(entry, ['id'], (id) => tidy(textOf(id)));
  const [media = entry] = childrenNamed(entry, 'media:group');

  return {
    guid,
    title: readFirst(entry, ['title', 'dc:title', 'media:title'], readTitle) ?? '',
    link:
      alternateLink(childrenNamed(entry, 'link'), url) ??
      webLink(guid ?? undefined) ??
      readFirst(entry, ['link'], (link) =>
        link.attributes.rel === 'enclosure' ? enclosureLink(link, url) : null,
      ),
    originalLink: readFirst(entry, ['feedburner:origlink'], (link) => webLink(textOf(link))),
    labels: labelsOf(entry),
    date: readFirst(entry, DATES, (date) => parseDate(textOf(date))),
    summary:
      readFirst(entry, ['summary', 'dc:description'], readBody) ??
      readFirst(media, ['media:description'], readBody) ??
      '',
    content: readFirst(entry, ['content', 'content:encoded'], readBody) ?? '',
    markup: readFirst(entry, ['content', 'content:encoded', 'summary'], readMarkup) ?? '',
  };
}

/** RSS has them as text. Atom has a category in attributes, and an author's name in a child. */
export function labelsOf(item: XmlElement): string[] {
  return childrenNamed(item, 'category', 'dc:subject', 'author', 'dc:creator').map((element) => {
    const [name = element] = childrenNamed(element, 'name');
    return tidy(element.attributes.label ?? element.attributes.term ?? textOf(name));
  });
}

/** The link to the entry itself: a web page if there is one, and otherwise any alternate. */
export function alternateLink(links: XmlElement[], url: string): string | null {
  const alternates = links.filter(({ attributes }) => /^$|alternate$/i.test(attributes.rel ?? ''));
  const pages = alternates.filter(({ attributes }) => /^$|html/i.test(attributes.type ?? ''));

  for (const link of [...pages, ...alternates]) {
    const address = itemLink(link.attributes.href ?? textOf(link), link.base ?? url);
    if (address) return address;
  }
  return null;
}

/** An episode or a document may be all that an item has. A picture only illustrates it. */
export function enclosureLink({ attributes, base }: XmlElement, url: string): string | null {
  const isPicture = /^image/i.test(attributes.type ?? attributes.medium ?? '');
  return isPicture ? null : itemLink(attributes.url ?? attributes.href, base ?? url);
}
