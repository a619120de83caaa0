import { addDays } from 'date-fns/addDays';
import { format } from 'date-fns/format';
import type { IssueBrief } from '../../../contract/issues.ts';
import { after, MINUTE } from '../../../lib/dates.ts';

// Days and times are the editor's own, spelled as the browser's fields spell them.

type Dated = Pick<IssueBrief, 'createdAt' | 'scheduledFor' | 'firstPublishedAt'>;

export function dayOf(time: Date | string): string {
  return format(new Date(time), 'yyyy-MM-dd');
}

/** A date that only tells when the draft was begun, or was to go out, follows. One that was chosen stays. */
export function suggestedDate(issue: Dated, date: string, goesOutOn: string): string {
  const byItself = [issue.createdAt, issue.scheduledFor].map((time) => time && dayOf(time));
  return !issue.firstPublishedAt && byItself.includes(date) ? goesOutOn : date;
}

/** Its present time, else the morning of its date, else tomorrow morning. */
export function suggestedTime({ scheduledFor }: Dated, date: string, now: Date): string {
  if (scheduledFor) return format(new Date(scheduledFor), "yyyy-MM-dd'T'HH:mm");
  return `${new Date(`${date}T08:00`) > now ? date : dayOf(addDays(now, 1))}T08:00`;
}

export function whenItGoesLive(at: Date, minutes: number): string {
  const latest = format(after(at, minutes * MINUTE), 'HH:mm');
  const rhythm = minutes === 1 ? 'every minute' : `every ${minutes} minutes`;
  return `It goes live on ${format(at, 'EEEE')} between ${format(at, 'HH:mm')} and ${latest}: the host looks ${rhythm}.`;
}
