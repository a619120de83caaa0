import { hash } from 'node:crypto';
import { cleanUrl } from '../../lib/clean-url.ts';
import { findCves } from '../../lib/cve.ts';
import { truncate } from '../../lib/text.ts';
import { cutToBytes, excerptOf } from './excerpt.ts';
import { formatIdentity, type Identity, identityOf } from './identity.ts';
import type { ParsedItem } from './parsing/parsed-feed.ts';
import { type WholeText, wholeTextOf } from './whole-text.ts';

export const MAX_REPORTS_PER_FETCH = 1000;
const MAX_TITLE = 300;
const MAX_MADE_UP_TITLE = 100;
const MAX_CVES = 300;
/** Earlier dates are a zero that some software has formatted. */
const EARLIEST_DATE = new Date('1990-01-01');

export interface CleanReport {
  identity: Identity;
  title: string;
  link: string | null;
  content: string;
  cves: string[];
  publishedAt: Date;
  wholeText: WholeText | null;
}

/** A feed's items as they are stored: each once, oldest first, without those that say nothing. */
export function cleanReports(items: ParsedItem[], now: Date): CleanReport[] {
  const newest = items
    .map((item) => ({ item, publishedAt: believableDate(item.date, now) }))
    .sort((a, b) => b.publishedAt.getTime() - a.publishedAt.getTime())
    .slice(0, MAX_REPORTS_PER_FETCH);

  const distinct = new Map<string, CleanReport>();
  for (const { item, publishedAt } of newest) {
    const clean = cleanReport(item, publishedAt);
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

function cleanReport(item: ParsedItem, publishedAt: Date): CleanReport {
  const link = cleanUrl(item.originalLink ?? item.link ?? '') || null;
  const content = excerptOf(item);
  const title = truncate(cutToBytes(item.title), MAX_TITLE) || makeUpTitle(content, link);
  const cves = findCves(`${item.title}\n${item.summary}\n${item.content}`, MAX_CVES);

  const identity = identityOf({ ...item, link, title, text: content + cves.join() });
  return { identity, title, link, content, cves, publishedAt, wholeText: wholeTextOf(item) };
}

/** The first sentence, or else the address. */
function makeUpTitle(content: string, link: string | null): string {
  const sentence = /^.{20,}?[.!?](?= \p{Lu})/u.exec(content)?.[0] ?? content;
  return truncate(sentence || (link ?? '').replace(/^https?:\/\/(www\.)?/, ''), MAX_MADE_UP_TITLE);
}
