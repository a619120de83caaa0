import type { Range } from '../../contract/analytics.ts';
import { after, DAY, utcDay } from '../../lib/dates.ts';

/** The day under which counts that only the range "all" reaches are merged. */
export const EARLIER = '1970-01-01';

export function firstDayOf(range: Range, now: Date): string {
  return range === 'all' ? EARLIER : utcDay(after(now, -(Number(range) - 1) * DAY));
}
