// Substack writes ISO timestamps. A spreadsheet that saves the file again may spell them its own way.
import { GB, strict } from 'chrono-node/en';
import { DAY } from '../lib/dates.ts';
import { ExportError } from './export-error.ts';

/** How to read 03/04/2024. */
export type DateOrder = 'day-first' | 'month-first';

const YEAR_LAST = /\b(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)\b/;

/** A spreadsheet's own number for a date: the days since this one. */
const SERIAL = /^\d{5}([.,]\d+)?$/;
const SERIAL_START = Date.UTC(1899, 11, 30);

/** The order that the dates of a file prove, by a number above 12. */
export function findDateOrder(values: string[]): DateOrder | undefined {
  const dates = values.map((value) => YEAR_LAST.exec(value)).filter((date) => !!date);
  const dayFirst = dates.find((date) => Number(date[1]) > 12);
  const monthFirst = dates.find((date) => Number(date[3]) > 12);

  if (dayFirst && monthFirst) {
    throw new ExportError(
      `posts.csv mixes dates that start with the day (${dayFirst[0]}) and with the month (${monthFirst[0]}). Write them as YYYY-MM-DD.`,
    );
  }
  if (monthFirst) return 'month-first';
  // Those who write dates with dots put the day first.
  return dayFirst || dates.some((date) => date[2] === '.') ? 'day-first' : undefined;
}

/** An ISO timestamp. A time without a zone is UTC, as Substack wrote it. */
export function parsePostDate(value: string, order: DateOrder | undefined): string {
  const time = SERIAL.test(value)
    ? SERIAL_START + Math.round(Number(value.replace(',', '.')) * DAY)
    : spelledTime(value, order);

  const year = new Date(time).getUTCFullYear();
  if (!(year >= 1970 && year < 2200)) {
    throw new ExportError(`"${value}" is not a date. Write it as YYYY-MM-DD.`);
  }
  return new Date(time).toISOString();
}

function spelledTime(value: string, order: DateOrder | undefined): number {
  const [, first, , second] = YEAR_LAST.exec(value) ?? [];
  if (first && !order && Number(first) !== Number(second)) {
    throw new ExportError(
      `the date "${value}" is ambiguous: it may start with the day or with the month. Write the dates as YYYY-MM-DD, or use the file as Substack sent it.`,
    );
  }

  const text = value.replace(/ (?=[\d:.]+Z$)/, 'T');
  const [found] = (order === 'day-first' ? GB : strict).parse(text, { timezone: 0 });
  const isWhole = found?.text === text && found.start.isCertain('year');
  return isWhole ? found.date().getTime() : Number.NaN;
}
