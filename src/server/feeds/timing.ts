import { after, DAY, MINUTE } from '../../lib/dates.ts';

const INTERVAL = 30 * MINUTE;
/** Feeds fall due a little early, or a run that starts a moment sooner would pass them over. */
const SLACK = 5 * MINUTE;
const LONGEST_WAIT = DAY;

/** The wait doubles with each failure in a row after the first, up to a day. */
export function nextFetchTime(now: Date, failures: number): Date {
  return after(now, Math.min(INTERVAL * 2 ** Math.max(failures - 1, 0), LONGEST_WAIT) - SLACK);
}

/** The time that a `Retry-After` header names, in seconds or as a date, but within a day. */
export function retryTime(now: Date, header: string | null): Date | null {
  if (!header) return null;

  const wait = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - now.getTime();
  return wait > 0 ? after(now, Math.min(wait, LONGEST_WAIT)) : null;
}
