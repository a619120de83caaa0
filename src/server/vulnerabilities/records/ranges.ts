// A stretch of versions. Where versions have no order, ranges may overlap and surely cover nothing.
import { compare, FIRST, isCommit, LAST, type Version } from './version-order.ts';

export interface Range {
  from: Version;
  to: Version;
  includesEnd: boolean;
  /** As the page shows it. */
  words: string;
  /** An edition with numbers of its own, such as "SaaS" or "13.1-FIPS". */
  edition?: string;
  /** What the record takes out of it: hotfixes, or an entry that stands before it. */
  except?: Range[];
}

export function between(from: Version, to: Version, includesEnd: boolean): Range {
  return { from, to, includesEnd, words: inWords(from, to, includesEnd) };
}

export function only(version: Version): Range {
  return between(version, version, true);
}

export function isInCommits({ from, to }: Range): boolean {
  return isCommit(from.text) || isCommit(to.text);
}

export function isEmpty({ from, to, includesEnd }: Range): boolean {
  return includesEnd ? compare(from, to) > 0 : compare(from, to) >= 0;
}

export function mayOverlap(range: Range, other: Range): boolean {
  // A record that gives commits says the same again in releases.
  if (isInCommits(range) || isInCommits(other)) return range.from.text === other.from.text;
  if (range.edition && other.edition && range.edition !== other.edition) return false;
  if (range.except?.some((exception) => covers(exception, other))) return false;

  return !endsBefore(range, other) && !endsBefore(other, range);
}

export function covers(outer: Range, inner: Range): boolean {
  const ends = compare(inner.to, outer.to);
  const endsWithin = ends < 0 || (ends === 0 && (outer.includesEnd || !inner.includesEnd));
  return endsWithin && compare(outer.from, inner.from) <= 0;
}

function named({ text }: Version): string {
  return isCommit(text) ? `commit ${text.slice(0, 12)}` : text.replace(/(?<=\d),(?=\d)/g, '.');
}

function endsBefore(range: Range, other: Range): boolean {
  const order = compare(range.to, other.from);
  return order < 0 || (order === 0 && !range.includesEnd);
}

function inWords(from: Version, to: Version, includesEnd: boolean): string {
  const [start, end] = [named(from), named(to)];

  if (to === LAST) return from === FIRST ? 'all versions' : `${start} and later`;
  if (end.endsWith('*')) return `${start} through ${end.slice(0, -1)}x`.trim();
  if (!includesEnd) return start ? `from ${start} before ${end}` : `before ${end}`;
  if (start === end) return start;
  return start ? `${start} through ${end}` : `${end} and earlier`;
}
