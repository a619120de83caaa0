import type { NewsItem } from '../../contract/news.ts';
import { findCountries } from '../../lib/countries.ts';
import { nameKey } from '../../lib/subjects.ts';
import { foldAccents } from '../../lib/text.ts';

/** The entries of the watchlist that the item names, be it by an alias or by a vendor's product. */
export function watchedIn(item: NewsItem, watchlist: string[]): string[] {
  if (watchlist.length === 0) return [];

  const text = fold(storyText(item));
  const otherNames = [
    ...item.subjects.flatMap(({ name, aliases }) => [name, ...aliases]),
    ...findCountries(storyText(item)).flatMap(({ names }) => names),
  ];
  const keys = new Set(otherNames.map(nameKey));

  return watchlist.filter((entry) => keys.has(nameKey(entry)) || productPattern(entry).test(text));
}

/**
 * Whole words only: "Go" is not in "Google". "BIG-IP" finds "Big IP", "Log4j" finds "Log4j2", and
 * singular and plural find each other.
 */
function productPattern(product: string): RegExp {
  const name = fold(product).trim();
  const [root, ending] = inflect(name);
  const words = root.split(/(?<=\w)[\s.-]+(?=\w)/);
  const body = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('[\\s.-]?');

  const start = /^\w/.test(name) ? '(?<!\\w)' : '';
  const end = /\d$/.test(name) ? '(?!\\w)' : '(?![a-z])';
  return new RegExp(start + body + ending + end);
}

/** The name without its ending, and a pattern for that ending in the singular or the plural. */
function inflect(name: string): [root: string, ending: string] {
  const forms: [RegExp, string][] = [
    [/(?<=[a-z]{2}[^aeiou])(?:y|ies)$/, '(?:y|ies)'],
    [/(?<=[a-z](?:ch|sh|ss|x))(?:es)?$/, '(?:es)?'],
    // Without their `s`, "Windows" and "Teams" are everyday words, and "AWS" is nothing.
    [/(?<=[a-z]{3})(?<!window|team|\bnew|[iou])s$/, 's?'],
    [/(?<=[a-z]{3}|\d)(?<!s)$/, 's?'],
  ];
  const [ending, pattern = ''] = forms.find(([form]) => form.test(name)) ?? [];
  return [ending ? name.replace(ending, '') : name, pattern];
}

function storyText({ title, summary, cves, otherOutlets }: NewsItem): string {
  const headlines = otherOutlets.map(({ headline }) => headline);
  return [title, summary, ...headlines, ...cves.map((cve) => cve.id)].join('\n');
}

function fold(text: string): string {
  return foldAccents(text).replace(/\p{Dash}/gu, '-');
}
