import { hash } from 'node:crypto';
import { cleanUrl } from '../../lib/clean-url.ts';
import { findCves } from '../../lib/cve.ts';
import { truncate } from '../../lib/text.ts';
import { cutToBytes, excerptOf } from './excerpt.ts';
import { formatIdentity, type Identity, identityOf } from './identity.ts';
import type { ParsedItem } from './parsing/parsed-feed.ts';
import { openingOf, submittedLink, withoutFiller } from './posts.ts';
import { namedForProject } from './release-title.ts';
import { type WholeText, wholeTextOf } from './whole-text.ts';

export const MAX_REPORTS_PER_FETCH = 1000;
const MAX_TITLE = 300;
const MAX_MADE_UP_TITLE = 100;
const MAX_CVES = 300;
/** Earlier dates are a zero that some software has formatted. */
const EARLIEST_DATE = new Date('1990-01-01');

/** A whole category or author. "State-sponsored" and "Advertising" are subjects. */
const PAID_LABEL =
  /^(sponsored( (by .{1,80}|posts?|content|articles?|feature))?|advertorial|advertisement|(paid|partner|promoted) (posts?|content))$/i;

export interface CleanReport {
  identity: Identity;
  title: string;
  link: string | null;
  content: string;
  cves: string[];
  paidLabel: string | null;
  publishedAt: Date;
  wholeText: WholeText | null;
}

/** A feed's items as they are stored: each once, oldest first, without those that say nothing. */
export function cleanReports(items: ParsedItem[], now: Date, feedTitle = ''): CleanReport[] {
  const newest = items
    .map((item) => ({ item, publishedAt: believableDate(item.date, now) }))
    .sort((a, b) => b.publishedAt.getTime() - a.publishedAt.getTime())
    .slice(0, MAX_REPORTS_PER_FETCH);

  const distinct = new Map<string, CleanReport>();
  for (const { item, publishedAt } of newest) {
    const clean = cleanReport(item, publishedAt, feedTitle);
    const key = formatIdentity({ ...clean.identity, date: '' });
    if (clean.title && !distinct.has(key)) distinct.set(key, clean);
  }
  return [...distinct.values()].reverse();
}

export function hashOf(reports: CleanReport[]): string {
  const states = reports.map(({ identity, wholeText }) => [
    formatIdentity(identity),
    wholeText?.hash,
  ]);
  return hash('sha1', states.join(), 'base64url');
}

function believableDate(date: Date | null, now: Date): Date {
  return date && date >= EARLIEST_DATE && date <= now ? date : now;
}

function cleanReport(item: ParsedItem, publishedAt: Date, feedTitle: string): CleanReport {
  const link = cleanUrl(item.originalLink ?? submittedLink(item) ?? item.link ?? '') || null;
  const content = excerptOf(item);
  const named = namedForProject(withoutFiller(item.title), link, feedTitle);
  const title = truncate(cutToBytes(named), MAX_TITLE) || makeUpTitle(item, content, link);
  const cves = findCves(`${item.title}\n${item.summary}\n${item.content}`, MAX_CVES);
  const paidLabel = item.labels.find((label) => PAID_LABEL.test(label)) ?? null;

  const text = content + cves.join() + (paidLabel ?? '');
  const identity = identityOf({ ...item, link, title, text });
  return {
    identity,
    title,
    link,
    content,
    cves,
    paidLabel,
    publishedAt,
    wholeText: wholeTextOf(item),
  };
}

/** The first sentence of the first paragraph, or else the address. */
function makeUpTitle(item: ParsedItem, excerpt: string, link: string | null): string {
  const opening = excerpt && openingOf(item.summary || item.content);
  const sentence = /^.{20,}?[.!?](?= \p{Lu})/u.exec(opening)?.[0] ?? opening;
  return truncate(sentence || (link ?? '').replace(/^https?:\/\/(www\.)?/, ''), MAX_MADE_UP_TITLE);
}
