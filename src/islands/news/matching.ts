import type { NewsItem } from '../../contract/news.ts';
import { foldAccents } from '../../lib/text.ts';

export interface Filters {
  q: string;
  category: string;
  severity: string;
  /** `only`, or empty. */
  watchlist: string;
}

export const NO_FILTERS: Filters = { q: '', category: '', severity: '', watchlist: '' };

/** The items that pass every filter. The text filter wants each of its words, in any order. */
export function filterNews(items: NewsItem[], filters: Filters, watchlist: string[]): NewsItem[] {
  const words = fold(filters.q).split(/\s+/);

  return items.filter((item) => {
    const text = fold(`${storyText(item)}\n${item.source}`);
    return (
      words.every((word) => text.includes(word)) &&
      (!filters.category || item.category === filters.category) &&
      (!filters.severity || item.severity === filters.severity) &&
      (!filters.watchlist || watchedIn(item, watchlist).length > 0)
    );
  });
}

/** The entries of the watchlist that the item names. */
export function watchedIn(item: NewsItem, watchlist: string[]): string[] {
  const text = fold(storyText(item));
  return watchlist.filter((product) => productPattern(product).test(text));
}

/** Whole words only: "Go" is not in "Google". "BIG-IP" finds "Big IP", and "Log4j" finds "Log4j2". */
function productPattern(product: string): RegExp {
  const name = fold(product).trim();
  const words = name.split(/(?<=\w)[\s.-]+(?=\w)/);
  const body = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('[\\s.-]?');

  const start = /^\w/.test(name) ? '(?<!\\w)' : '';
  const end = /\d$/.test(name) ? '(?!\\w)' : '(?![a-z])';
  return new RegExp(start + body + end);
}

function storyText({ title, summary, cves }: NewsItem): string {
  return [title, summary, ...cves.map((cve) => cve.id)].join('\n');
}

function fold(text: string): string {
  return foldAccents(text).replace(/\p{Dash}/gu, '-');
}
