import { format } from 'date-fns/format';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const PATTERNS = {
  short: 'MMM d, yyyy',
  long: 'MMMM d, yyyy',
  weekday: 'EEEE, MMMM d, yyyy',
  month: 'MMMM yyyy',
  monthAndDay: 'MMMM d',
};

/** Spells a calendar date (`YYYY-MM-DD`, or a timestamp's first ten characters) alike in every zone. */
export function formatDay(day: string, style: keyof typeof PATTERNS): string {
  return format(new Date(`${day.slice(0, 10)}T12:00:00`), PATTERNS[style]);
}

export function utcDay(time: Date): string {
  return time.toISOString().slice(0, 10);
}

export function noonUtc(day: string): string {
  return `${day}T12:00:00.000Z`;
}

/** A negative `milliseconds` gives an earlier time. */
export function after(time: Date, milliseconds: number): Date {
  return new Date(time.getTime() + milliseconds);
}
