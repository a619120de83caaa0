import type { NewsItem, NewsSubject } from '../../contract/news.ts';
import { findCountries } from '../../lib/countries.ts';
import { EVERYDAY_NAMES } from '../../lib/everyday-names.generated.ts';
import { beginningsOf, stem } from '../../lib/stem.ts';
import { nameKey } from '../../lib/subjects.ts';
import { escapePattern, foldAccents } from '../../lib/text.ts';

/** A story or a flaw, with the subjects that the server recognised in it. */
export interface Watchable {
  text: string;
  subjects: Pick<NewsSubject, 'name' | 'aliases'>[];
}

const EVERYDAY = new Set(EVERYDAY_NAMES.split(' '));
const PRODUCT_TALK =
  /^(?:['’]s)? (?:\d|flaw|bug|vulnerab|zero-day|patches|update|server|user|customer)/i;

export function watchedIn(item: NewsItem, watchlist: string[]): string[] {
  const { title, summary, cves, otherOutlets, subjects } = item;
  const texts = [
    title,
    summary,
    ...otherOutlets.map(({ headline }) => headline),
    ...cves.map(({ id }) => id),
  ];
  return findWatched({ text: texts.join('\n'), subjects }, watchlist);
}

/** The entries of the watchlist that it names, be it by an alias or by a vendor's product. */
export function findWatched({ text, subjects }: Watchable, watchlist: string[]): string[] {
  if (watchlist.length === 0) return [];

  const names = subjects.flatMap(({ name, aliases }) => [name, ...aliases]).map(nameKey);
  const countries = findCountries(text).flatMap((country) => country.names.map(nameKey));
  const folded = fold(text);

  return watchlist.filter((entry) => {
    const key = nameKey(entry);
    // "Google Chrome" is two subjects.
    const isPair = names.some(
      (vendor) => key.startsWith(vendor) && names.includes(key.slice(vendor.length)),
    );
    if (isPair || names.includes(key) || countries.includes(key)) return true;

    return EVERYDAY.has(entry.toLowerCase())
      ? isWrittenAsName(key, text)
      : isSpelledOut(entry, folded);
  });
}

/** "A flaw in Progress" and "Progress Flaw Exploited", but not "despite progress" or "Progress is slow". */
function isWrittenAsName(word: string, text: string): boolean {
  return [...text.matchAll(new RegExp(`\\b${word}\\b`, 'gi'))].some(({ 0: written, index }) => {
    const [before, after] = [
      text.slice(Math.max(0, index - 40), index),
      text.slice(index + word.length),
    ];
    const isInSentence = /\b[a-z]{4,},? (?:[a-z]+ )?$/.test(before) && !/^ [A-Z]/.test(after);
    return written !== word && (isInSentence || PRODUCT_TALK.test(after));
  });
}

/**
 * Whole words only: "Go" is not in "Google". "BIG-IP" finds "Big IP", "Log4j" finds "Log4j2", and
 * singular and plural find each other.
 */
function isSpelledOut(entry: string, text: string): boolean {
  const name = fold(entry).trim();
  const last = /[a-z]*$/.exec(name)?.[0] ?? '';
  const lead = escapePattern(name.slice(0, name.length - last.length)).replace(
    /(?<=\w)(?:[\s-]|\\\.)+(?=\w|$)/g,
    (gap, at: number, all: string) => (last || at + gap.length < all.length ? '[\\s.-]?' : gap),
  );

  const start = /^\w/.test(name) ? '(?<!\\w)' : '';
  const end = last
    ? `((?:${[last, ...beginningsOf(stem(last))].join('|')})[a-z]*)`
    : /\d$/.test(name)
      ? 's?(?!\\w)'
      : '';
  const isSame = (word: string): boolean =>
    word === last ||
    (stem(word) === stem(last) &&
      word.endsWith('s') !== last.endsWith('s') &&
      !/(?:ed|ing)$/.test(word));

  return [...text.matchAll(new RegExp(start + lead + end, 'g'))].some(([, word = '']) =>
    isSame(word),
  );
}

function fold(text: string): string {
  return foldAccents(text).replace(/\p{Dash}/gu, '-');
}
