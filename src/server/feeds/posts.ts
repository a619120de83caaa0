// Posts of forums and social services: often without a title, and often only a pointer to an article.
import { decodeHTMLAttribute } from 'entities/decode';
import { isWebUrl } from '../../lib/urls.ts';
import type { ParsedItem } from './parsing/parsed-feed.ts';

/** How Reddit, Hacker News and Lemmy write the address that was submitted. */
const SUBMITTED = [
  /href=["']([^"<>]{1,2000})["'][^<>]{0,200}>\s*\[link\]\s*<\/a>(?=.{0,500}\[(\d+ )?comments?\])/s,
  /^\s*(?:<p>)?Article URL: <a href="([^"]+)"/,
  /^submitted by .{0,600}?\d+ comments?<\/a><br\s?\/?><a href="([^"]+)"/s,
];
const OWN_UPLOAD = /(^|\.)(redd\.it|reddit\.com)$/;

/** What a service writes into a post. */
const FILLER = new RegExp(
  [
    / ?\[contains quote post or other embedded content\]/,
    /^(RE|QT|(Article|Comments) URL): https?:\S+$/,
    /^(Points|(# )?Comments): \d+$/,
    /^#[A-Za-z]\S*( #\S+)*$/,
    /^submitted by \S+ to \S+$/,
    /^\d+ points? \| \d+ comments?$/,
    /^This post contains content not supported on old Reddit\..*/,
    /^(Please open Telegram to view this post|Media is too big|VIEW IN TELEGRAM)$/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
);

const LONGEST_POST = 5000;
const ADDRESS_OR_TAG = /^(https?:\/\/\S+|[#@]\p{L}\S*|[\w-]+(\.[\w-]+)+\/\S*)$/u;

/** The address of the article, if the item is a link post. */
export function submittedLink({ markup = '' }: ParsedItem): string | undefined {
  const written = SUBMITTED.map((pattern) => pattern.exec(markup)?.[1]).find(Boolean);
  const link = decodeHTMLAttribute(written ?? '');
  return isWebUrl(link) && !OWN_UPLOAD.test(new URL(link).hostname) ? link : undefined;
}

export function withoutFiller(text: string): string {
  return text.replace(FILLER, '').replace(/\n+/g, '\n').trim();
}

function isWord(word: string): boolean {
  return /[\p{L}\p{N}]/u.test(word) && !ADDRESS_OR_TAG.test(word);
}

/** The first paragraph that has words of its own, without the addresses and tags that end it. */
export function openingOf(text: string): string {
  const paragraphs = withoutFiller(text.slice(0, LONGEST_POST)).split('\n');
  const words = paragraphs.map((line) => line.split(' ')).find((line) => line.some(isWord)) ?? [];

  return words
    .slice(0, words.findLastIndex(isWord) + 1)
    .join(' ')
    .replace(/:$/, '');
}
