// Among the links of a story's articles, the advisory, research post or notice that they rest on.
import type { Article } from '../../../contract/articles.ts';
import { findCves } from '../../../lib/cve.ts';
import { DAY } from '../../../lib/dates.ts';
import { foldAccents } from '../../../lib/text.ts';
import { addressKey } from '../../../lib/urls.ts';
import type { Report } from '../reports.ts';
import { isPress, isReference, ownerOf } from './sites.ts';

export interface Citing {
  report: Report;
  article: Pick<Article, 'markdown' | 'links'>;
}

interface Citation extends Citing {
  url: URL;
  anchor: string;
  /** The words around the link. */
  sentence: string;
}

/** No single sign reaches it, since naming no source is better than naming a wrong one. */
const ENOUGH = 4;
const STALE_AFTER = 75 * DAY;

const ATTRIBUTION =
  /\b(said|says|stated?|wrote|according to|explained|noted|warn(s|ed)|added|announce\w+|disclos\w+|publish\w+|reveal\w+|confirm\w+|report(s|ed)?|advisory|bulletin|write-?up|blog post|analysis|research(ers?)?|statement|press release|notice|alert|filing|discovered|identified|uncovered|details|detailed)\b/i;
const BACKGROUND =
  /\b(previous(ly)?(?! un)|earlier(?! (this week|today|versions?))|last (year|month)|back in|years? ago|months? ago|in the past|similar|separate(ly)?|comes (after|as)|also read|related|webinar|sign up|sponsor\w*)\b/i;
const PUBLICATION =
  /advisor|bulletin|blog|research|labs?\b|\bposts?\b|news|press|alert|security|vulnerab|threat|psirt|changelog|announce|notice|report|incident|\bpr\b/i;
const EMPTY_WORDS = new Set(
  'the and for with from that new how into via blog post posts news security research html www'.split(
    ' ',
  ),
);

export function citedSourceOf(citing: Citing[], reports: Report[]): URL | undefined {
  const citations = Map.groupBy(citing.flatMap(citationsIn), ({ url }) =>
    addressKey(url.origin + url.pathname + url.search),
  );
  const topic = new Set(wordsOf(reports.map(({ title }) => title).join(' ')));

  const [best] = [...citations.values()]
    .map((ofOnePage) => ({ url: ofOnePage[0]?.url, weight: weigh(ofOnePage, topic, reports) }))
    .sort((a, b) => b.weight - a.weight);
  return best && best.weight >= ENOUGH ? best.url : undefined;
}

function citationsIn({ report, article }: Citing): Citation[] {
  const outlet = ownerOf(URL.parse(report.link ?? '')?.hostname ?? '');

  return article.links.flatMap(({ url: address, text: anchor }) => {
    const url = URL.parse(address);
    if (!url || ownerOf(url.hostname) === outlet || isPress(url) || isReference(url)) return [];
    if (isStale(url, report)) return [];

    url.hash = '';
    return { report, article, url, anchor, sentence: sentenceAround(article.markdown, address) };
  });
}

/** A feed may give a report a later date than its own address does. */
function isStale({ pathname }: URL, { link, publishedAt }: Report): boolean {
  return dateIn(pathname) < Math.min(+publishedAt, dateIn(link ?? '')) - STALE_AFTER;
}

/** The end of the month or year that many addresses carry. */
function dateIn(address: string): number {
  const [, year, month = '12'] = /\/(20\d\d)(?:[/-](0[1-9]|1[0-2]))?[/-]/.exec(address) ?? [];
  return year ? Date.UTC(Number(year), Number(month)) : Number.POSITIVE_INFINITY;
}

function sentenceAround(markdown: string, address: string): string {
  const at = markdown.indexOf(address);
  if (at < 0) return '';

  const words = (text: string): string[] => text.replace(/\]\([^)]*\)?/g, '').split(/[.!?]\s|\n\n/);
  const before = words(markdown.slice(Math.max(0, at - 600), at)).at(-1);
  const [after] = words(markdown.slice(at + address.length, at + address.length + 600));
  return `${before} ${after}`;
}

function weigh(citations: Citation[], topic: Set<string>, reports: Report[]): number {
  const [first] = citations;
  if (!first) return 0;

  const { url } = first;
  const any = (holds: (citation: Citation) => boolean): number => Number(citations.some(holds));
  const outlets = new Set(citations.map(({ report }) => report.source)).size;
  const sharedWords = new Set(wordsOf(url.pathname).filter((word) => topic.has(word))).size;

  // An id in the address tells which flaw the page is about, and the first that a report names is its own.
  const ids = findCves(url.href);
  const isOwnFlaw = reports.some(({ cves: [lead = ''] }) => ids.includes(lead));

  // Reporters keep naming whoever they rest on. A page without any such tie is an advertisement.
  const mentions = Math.max(...citations.map(({ article }) => mentionsOf(url, article.markdown)));
  if (mentions === 0 && sharedWords === 0 && !isOwnFlaw) return 0;

  return (
    2.5 * Math.min(outlets - 1, 2) +
    0.5 * Math.min(mentions, 3) +
    Math.min(sharedWords, 3) +
    (ids.length > 0 ? (isOwnFlaw ? 1.5 : -1) : 0) +
    Number(PUBLICATION.test(url.hostname + url.pathname)) +
    1.5 * any(({ anchor }) => ATTRIBUTION.test(anchor)) +
    0.5 * any(({ sentence }) => ATTRIBUTION.test(sentence)) +
    0.5 * any(({ sentence }) => mentionsOf(url, sentence) > 0) -
    5 * Number(citations.every(isBackground))
  );
}

function isBackground({ sentence, report }: Citation): boolean {
  const years = sentence.match(/(?<![\w-])20\d\d\b(?!-)/g) ?? [];
  const isPast = (year: string): boolean => Date.UTC(+year, 12) < +report.publishedAt - STALE_AFTER;
  return BACKGROUND.test(sentence) || (years.length > 0 && years.every(isPast));
}

/** A team may have a name of its own, which stands before its company's in the host. */
function mentionsOf({ hostname }: URL, text: string): number {
  const names = [ownerOf(hostname), ...(hostname.match(/^[a-z]+\d+(?=\.)/) ?? [])];
  return Math.max(...names.map((name) => spellingsOf(name, text).length));
}

/** How a text writes the name in a host: `Red Hat` for `redhat`. */
export function spellingsOf(owner: string, text: string): string[] {
  const letters = owner.match(/[a-z\d]/g) ?? [];
  const spellings = text.match(new RegExp(`(?<![\\w./])${letters.join('[ -]?')}\\b`, 'gi')) ?? [];
  return spellings.filter((spelling) => /[A-Z]/.test(spelling));
}

function wordsOf(text: string): string[] {
  const words = foldAccents(text).match(/[a-z][a-z\d]{2,}/g) ?? [];
  return words.filter((word) => !EMPTY_WORDS.has(word)).map((word) => word.slice(0, 6));
}
