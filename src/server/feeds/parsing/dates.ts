import { after, MINUTE } from '../../../lib/dates.ts';
import { foldAccents } from '../../../lib/text.ts';
import { findMonth } from './months.ts';
import { zoneOffset } from './zones.ts';

const MAX_LENGTH = 100;
const CLOCK = /(?<![\d+])(\d\d?):(\d\d?)(?::(\d\d?)(?:[.,]\d+)?)?\s*(?:([ap])\.?m\b\.?)?/;
const COMPACT = /^(\d{4}-?\d\d-?\d\d)t?(\d\d)(\d\d)(\d\d)?(?![\d:])/;
/** The hour alone after a `T`, or dots for colons. */
const ODD_CLOCK = /(?<=\dt)(\d\d)(?=$|[z+-])|(?<=\d{4},? )(\d\d?)\.(\d\d)(?:\.(\d\d))?(?![\d.])/;
const YEAR_AFTER_CLOCK = /(?<=[\s,])\d{4}\b/;
/** How PHP, Go and .NET spell a date that was never set. */
const ZERO_DATE = /(^|\s)-?000[01]\b.*\d:\d/;

type Day = [year: number, month: number, day: number];

/**
 * Reads a date by finding its parts rather than by trying formats, because feeds mix them freely.
 * The result never depends on the machine's time zone.
 */
export function parseDate(written: string): Date | null {
  if (written.length > MAX_LENGTH || ZERO_DATE.test(written)) return null;

  const text = foldAccents(written.trim())
    .replace(COMPACT, (_, day, hour, minute, second = '00') => `${day} ${hour}:${minute}:${second}`)
    .replace(
      ODD_CLOCK,
      (_, alone, hour = alone, minute = '00', second = '00') => `${hour}:${minute}:${second}`,
    );
  if (/^1\d{9}(\d{3})?$/.test(text)) return new Date(Number(text.padEnd(13, '0')));

  const { dayText, seconds, zoneText } = split(text);
  const day = readDay(dayText);
  if (!isPlausible(day)) return null;

  const local = new Date(Date.UTC(day[0], day[1] - 1, day[2], 0, 0, seconds));
  return after(local, -zoneOffset(zoneText, local) * MINUTE);
}

function split(text: string): { dayText: string; seconds: number; zoneText: string } {
  const clock = CLOCK.exec(text);
  if (!clock) return { dayText: text, seconds: 0, zoneText: '' };

  const [whole, hour, minute, second = 0, half] = clock;
  const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
  const seconds = hours * 3600 + Number(minute) * 60 + Number(second);
  const before = text.slice(0, clock.index);
  const rest = text.slice(clock.index + whole.length - (whole.endsWith(' ') ? 1 : 0));

  if (!/\d/.test(before)) {
    return { dayText: rest, seconds, zoneText: rest.replace(/(?<!\S)(?![+-])\S*\d\S*/g, '') };
  }

  // C and Twitter put the year last: "Sun Jan 4 16:29:06 PST 2004".
  const lateYear = /\d{4}/.test(before) ? '' : (YEAR_AFTER_CLOCK.exec(rest)?.[0] ?? '');
  return { dayText: `${before} ${lateYear}`, seconds, zoneText: rest };
}

function readDay(written: string): Day {
  const text = written.replace(/^(\d{4}|\d\d)(\d\d)(\d\d)(?!\d)/, '$1-$2-$3');
  const digits = text.match(/\d+/g) ?? [];
  const [first = NaN, second = NaN, third = NaN] = digits.map(Number);
  const startsWithYear = digits[0]?.length === 4;

  if (startsWithYear && /^\W*(\p{L}+\W+)?\d+[^\da-z]{1,4}\d+[^\da-z]{1,4}\d/u.test(text)) {
    return [first, second, third];
  }

  const month = findMonth(text.match(/\p{L}+/gu) ?? []);
  if (month) return startsWithYear ? [first, month, second || 1] : [fullYear(second), month, first];
  if (/^\d{4}(-\d\d)?\s*$/.test(text)) return [first, second || 1, 1];

  if (/^\d\d-\d\d-\d\d\b/.test(text)) return [fullYear(first), second, third];
  // Slashes are American unless they can't be; dots and dashes put the day first.
  const monthFirst = second > 12 || (text.includes('/') && first <= 12);
  return monthFirst ? [fullYear(third), first, second] : [fullYear(third), second, first];
}

function fullYear(year: number): number {
  if (year >= 100) return year;
  return year + (year < 70 ? 2000 : 1900);
}

function isPlausible([year, month, day]: Day): boolean {
  return year >= 1900 && year <= 9999 && month >= 1 && month <= 12 && day >= 1 && day <= 31;
}
