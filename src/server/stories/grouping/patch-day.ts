// Microsoft's monthly updates are one story, although their reports count and stress different things.
import { DAY, HOUR } from '../../../lib/dates.ts';
import { readReport } from '../rating/reading.ts';
import type { Comparable } from './likeness.ts';

/** On the second Tuesday, at ten in the morning in Redmond. */
const RELEASE_HOUR_UTC = 17;
const REPORTED_FOR = 3 * DAY;

const OF_MICROSOFT = /^(?!.*\bfor Windows\b).*\b(Microsoft|Windows)\b|(^|: |\d )Patch Tuesday\b/i;
const THE_UPDATES =
  /\bPatch Tuesday\b|\bKB\d{7}\b|\bMicrosoft (\w+ ){0,2}(patch|fix|plug|address|(released|shipped) (\w+ ){0,2}(updates|patches|fixes))/i;

/** What is published to spite the updates, or follows from an earlier month's. */
const ANOTHER_EVENT =
  /\b(PoC|proof.of.concept|unpatched|drops|(after|before|on|following) (the |Microsoft\S* )?(\w+ \d{4} )?Patch Tuesday)\b/i;

/** The day of the updates that a report is about, if it is. */
export function patchDayOf(report: Comparable): number | undefined {
  const { title, content, cves, publishedAt } = report;
  const day = secondTuesday(publishedAt);
  const since = +publishedAt - day - RELEASE_HOUR_UTC * HOUR;
  if (since < 0 || since > REPORTED_FOR || !OF_MICROSOFT.test(title)) return undefined;

  const text = `${title}\n${content}`;
  const { cues, exploitedInTitle } = readReport(report);
  const isOfFlaws = cues.has('title flaw') || cues.has('text flaw');
  if (!isOfFlaws || ANOTHER_EVENT.test(text)) return undefined;

  const isFixedZeroDay = cues.has('title zeroDay') && (cves.length > 0 || exploitedInTitle);
  return THE_UPDATES.test(text) || isFixedZeroDay ? day : undefined;
}

function secondTuesday(inMonth: Date): number {
  const eighth = new Date(Date.UTC(inMonth.getUTCFullYear(), inMonth.getUTCMonth(), 8));
  return +eighth + ((9 - eighth.getUTCDay()) % 7) * DAY;
}
