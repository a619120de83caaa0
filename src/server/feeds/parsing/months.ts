import { foldAccents } from '../../../lib/text.ts';

const ENGLISH =
  'january february march april may june july august september october november december';
const OTHER_LANGUAGES = 'de fr es it pt nl sv da pl cs hu ro tr ru uk el'.split(' ');

const english = ENGLISH.split(' ');
let foreign: string[][] | undefined;

/** The month (1 to 12) that one of the words names or abbreviates. */
export function findMonth(words: string[]): number | undefined {
  // From the end, because a weekday comes first and may look like a month: "mar, 15 nov".
  for (const word of words.filter(({ length }) => length >= 3).reverse()) {
    const month = monthIn(english, word) ?? foreignMonth(word);
    if (month) return month;
  }
  return undefined;
}

function monthIn(names: string[], word: string): number | undefined {
  return names.findIndex((name) => name.startsWith(word)) + 1 || undefined;
}

function foreignMonth(word: string): number | undefined {
  foreign ??= OTHER_LANGUAGES.map(monthNames);
  return foreign.map((names) => monthIn(names, word)).find(Boolean);
}

/** As they are spelt beside a day, which in Slavic languages and Greek is not how they stand alone. */
function monthNames(language: string): string[] {
  const format = new Intl.DateTimeFormat(language, { day: 'numeric', month: 'long' });
  return english.map((_, month) => {
    const parts = format.formatToParts(new Date(2000, month, 15));
    return foldAccents(parts.find(({ type }) => type === 'month')?.value ?? '');
  });
}
