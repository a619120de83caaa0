import { UNNUMBERED } from '../lib/issue-number.ts';

const NUMBER = String.raw`(\d{1,3}(?:,\d{3})|\d{1,5})(?![\w%]|[-.,/]\d)`;
const WORD = '(?:issue|edition|newsletter|episode)';

/** "Phishing remains #1 cause of breaches". */
const RANK = String.raw`(?<=[a-z] )(?:#|no\. ?)[1-3] [a-z]`;

/** The first that matches counts. */
const CERTAIN = [
  new RegExp(String.raw`\b${WORD}\s*(?:#|№|n[or]\.?|number)\s*${NUMBER}`, 'i'),
  // Not the verb in "Vendors issue 60 patches".
  new RegExp(String.raw`^\W*${WORD}\s*${NUMBER}`, 'i'),
  new RegExp(String.raw`\b${WORD}\s+${NUMBER}\s*(?:$|[^\w\s])`, 'i'),
  // Not the rank in "The #1 threat", nor another's number, as in "Bug #4821".
  new RegExp(
    String.raw`(?<!(?:\b(?:the|a|my|our|your|is|are|still|now|bug|pr|ticket|tip)|['’]s)\s)(?!${RANK})(?:#|№|\bn[or]\.)\s?${NUMBER}`,
    'i',
  ),
];

/** "12: Patch week" or "Threat Notes 12". These count only where most titles are like that. */
const HABITUAL = [/^\W*(\d{1,3})\s*[-–—:|.)\]]\s/, /\p{L} (\d{1,3})\s*(?:$|[-–—:|]\s)/u];

const MONTH_AND_DAY = /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* \d\d?\b/gi;

const isYear = (number: number): boolean => number >= 1990 && number <= 2100;

/**
 * A number for each post, oldest first. Where the titles have numbers, a post without one gets none.
 * Where they have none, or a single one among many, the published posts are counted.
 */
export function numberIssues(posts: { title: string; published: boolean }[]): number[] {
  const stated = statedNumbers(posts.map(({ title }) => title));
  const published = posts.filter((post) => post.published).length;
  const numbered = posts.filter((post, index) => post.published && stated[index]).length;
  const isNumberedArchive = numbered > 1 || (numbered === 1 && published <= 4);

  const taken = new Set(stated);
  let previous = 0;

  return posts.map((post, index) => {
    const isCounted = post.published && !isNumberedArchive && !taken.has(previous + 1);
    const number = stated[index] ?? (isCounted ? previous + 1 : UNNUMBERED);

    taken.add(number);
    previous = number || previous;
    return number;
  });
}

function statedNumbers(titles: string[]): (number | undefined)[] {
  const undated = titles.map((title) => title.replace(MONTH_AND_DAY, ''));
  const habits = HABITUAL.filter((pattern) => {
    const numbers = undated.flatMap((title) => pattern.exec(title)?.[1] ?? []);
    // Numbers that repeat are weeks of the year, or the like.
    const mostlyDistinct = new Set(numbers).size >= numbers.length * 0.9;
    return numbers.length >= Math.max(3, titles.length / 2) && mostlyDistinct;
  });

  const numbers = titles.map((title, index) => {
    const digits = firstMatch(CERTAIN, title) ?? firstMatch(habits, undated[index] ?? '');
    return Number(digits?.replace(',', '')) || undefined;
  });

  // "Holiday Edition 2024" is a year, unless most issues have numbers that high.
  const isLongRun = numbers.filter((number = 0) => number > 1000).length > titles.length / 2;
  return numbers.map((number) => (number && isYear(number) && !isLongRun ? undefined : number));
}

function firstMatch(patterns: RegExp[], title: string): string | undefined {
  return patterns.map((pattern) => pattern.exec(title)?.[1]).find(Boolean);
}
