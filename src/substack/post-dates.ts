// Substack writes ISO timestamps. A spreadsheet that saves the file again may spell them its own way.
import { DAY, MINUTE } from '../lib/dates.ts';
import { ExportError } from './export-error.ts';

/** How to read 03/04/2024. */
export type DateOrder = 'day-first' | 'month-first';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/i;
const TIME =
  /(?:T|,?\s+(?:at\s+)?)(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?\s*([ap]m)?\s*(?:Z|UTC|GMT)?\s*(?:([+-])(\d\d):?(\d\d)?)?$/i;

const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$|^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)$/;
const DAY_THEN_NAME =
  /^(?<day>\d\d?)(st|nd|rd|th)?[-/. ]+(?<name>[a-z]{3,9})[-/., ]+(?<year>\d{4}|\d\d)$/i;
const NAME_THEN_DAY =
  /^(?<name>[a-z]{3,9})[-/. ]+(?<day>\d\d?)(st|nd|rd|th)?[-/, ]+(?<year>\d{4}|\d\d)$/i;

/** A spreadsheet's own number for a date: the days since this one. */
const SERIAL = /^\d{5}([.,]\d+)?$/;
const SERIAL_START = Date.UTC(1899, 11, 30);

/** The order that the dates of a file prove, by a number above 12. */
export function findDateOrder(values: string[]): DateOrder | undefined {
  const dates = values.map((value) => YEAR_LAST.exec(withoutTime(value))).filter((date) => !!date);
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
    : startOfDay(value, order) + timeOfDay(value);

  const year = new Date(time).getUTCFullYear();
  if (!(year >= 1970 && year < 2200)) {
    throw new ExportError(`"${value}" is not a date. Write it as YYYY-MM-DD.`);
  }
  return new Date(time).toISOString();
}

function withoutTime(value: string): string {
  return value.replace(WEEKDAY, '').replace(TIME, '');
}

function startOfDay(value: string, order: DateOrder | undefined): number {
  const [year = Number.NaN, month = 0, day = 0] = dateParts(value, order);
  const date = new Date(Date.UTC(year < 100 ? 2000 + year : year, month - 1, day));
  // Date would turn February 30 into a day of March.
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? date.getTime() : Number.NaN;
}

/** Year, month and day. */
function dateParts(value: string, order: DateOrder | undefined): number[] {
  const date = withoutTime(value);

  const yearFirst = YEAR_FIRST.exec(date);
  if (yearFirst) return yearFirst.slice(1).filter(Boolean).map(Number);

  const named = (DAY_THEN_NAME.exec(date) ?? NAME_THEN_DAY.exec(date))?.groups;
  if (named?.name) {
    const month = MONTHS.indexOf(named.name.slice(0, 3).toLowerCase()) + 1;
    return [named.year, month, named.day].map(Number);
  }

  const [, first, , second, year] = YEAR_LAST.exec(date) ?? [];
  if (year && !order && Number(first) !== Number(second)) {
    throw new ExportError(
      `the date "${value}" is ambiguous: it may start with the day or with the month. Write the dates as YYYY-MM-DD, or use the file as Substack sent it.`,
    );
  }
  return (order === 'day-first' ? [year, second, first] : [year, first, second]).map(Number);
}

function timeOfDay(value: string): number {
  const [, hour = 0, minute = 0, second = 0, half, sign, zoneHours = 0, zoneMinutes = 0] =
    TIME.exec(value) ?? [];
  if (Number(hour) > 23 || Number(minute) > 59 || Number(second) > 59) return Number.NaN;

  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const offset = (sign === '-' ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  return (hours * 60 + Number(minute) - offset) * MINUTE + Number(second) * 1000;
}
