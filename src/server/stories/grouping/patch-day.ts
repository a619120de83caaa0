// Microsoft's monthly updates are one story, although their reports count and stress different things.
import { DAY, HOUR } from '../../../lib/dates.ts';
import type { Comparable } from './likeness.ts';

/** On the second Tuesday, at ten in the morning in Redmond. */
const RELEASE_HOUR_UTC = 17;
const REPORTED_FOR = 3 * DAY;

const OF_MICROSOFT = /^(?!.*\bfor Windows\b).*\b(Microsoft|Windows)\b|(^|: |\d )Patch Tuesday\b/i;
const OF_FLAWS =
  /vulnerabilit|\bflaws?\b|\bCVE|security (update|hole)|(zero|0)\W?day|^Patch Tuesday|\bbugs?\b/i;
const THE_UPDATES =
  /\bPatch Tuesday\b|\bKB\d{7}\b|\bMicrosoft (\w+ ){0,2}(patch|fix|plug|address|(released|shipped) (\w+ ){0,2}(updates|patches|fixes))/i;
const A_ZERO_DAY = /\b(zero|0)\W?days?\b/i;
const UNNAMED_FLAW = /\b(Microsoft|Windows) (bug|flaw|vulnerability)\b/i;
const EXPLOITED = /\bexploit(ed|s)\b|\battacks\b/i;

/** What is published to spite the updates, follows from an earlier month's, or goes wrong with them. */
const ANOTHER_EVENT =
  /\b(PoC|proof.of.concept|unpatched|drops|(after|before|on|following) (the |Microsoft\S* )?(\w+ \d{4} )?Patch Tuesday)\b/i;
const A_MISHAP = /\b(breaks?|fail(s|ures?)?|caus(es|ing)|crash(es)?)\b/i;

/** The day of the updates that a report is about, if it is. */
export function patchDayOf({ title, content, cves, publishedAt }: Comparable): number | undefined {
  const day = secondTuesday(publishedAt);
  const since = +publishedAt - day - RELEASE_HOUR_UTC * HOUR;
  if (since < 0 || since > REPORTED_FOR || !OF_MICROSOFT.test(title)) return undefined;

  const text = `${title}\n${content}`;
  if (!OF_FLAWS.test(text) || ANOTHER_EVENT.test(text) || A_MISHAP.test(title)) return undefined;

  const isFixedZeroDay = A_ZERO_DAY.test(title) && (cves.length > 0 || EXPLOITED.test(title));
  const isUnnamedAlarm = UNNAMED_FLAW.test(title) && EXPLOITED.test(title);
  return THE_UPDATES.test(text) || isFixedZeroDay || isUnnamedAlarm ? day : undefined;
}

function secondTuesday(inMonth: Date): number {
  const eighth = new Date(Date.UTC(inMonth.getUTCFullYear(), inMonth.getUTCMonth(), 8));
  return +eighth + ((9 - eighth.getUTCDay()) % 7) * DAY;
}
