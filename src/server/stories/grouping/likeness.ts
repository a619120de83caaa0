// What speaks for and against two reports being about one event.
import { DAY } from '../../../lib/dates.ts';
import { reportsExploitation } from '../rating/exploitation.ts';
import { doubtAbout } from '../rating/genre.ts';
import { readReport } from '../rating/reading.ts';
import { heaviest, WEIGHTS } from '../rating/weights.ts';
import type { Overlap } from './overlap.ts';
import type { Text } from './vectors.ts';

export interface Comparable extends Text {
  publishedAt: Date;
}

export interface Traits {
  time: number;
  cves: string[];
  exploited: boolean;
  exploitedInTitle: boolean;
  category: string;
  isReport: boolean;
  standsAlone: boolean;
}

type Likeness = ReturnType<typeof likenessOf>;

export interface Comparison {
  /** The chance that they are about one event. */
  score: number;
  /** What the weights were applied to, unless a rule decided. */
  likeness?: Likeness;
}

const FEW_CVES = 3;

/** Essays resemble each other loosely. Between texts as close as this, a doubted genre says nothing. */
const CLOSE = 0.3;

/** It would tie the stories of all the products that it lists into one. */
const NOTICE_OF_SEVERAL =
  /^(?=.*\b(CISA|KEV)\b).*\b[A-Z]\w+, [A-Z]\w+( [A-Z]\w+)?(,| and) (and )?[A-Z]\w+/;

/** The least that two reports score where a rule says that they belong together. */
const BY_RULE = 0.7;

export function traitsOf(report: Comparable): Traits {
  const reading = readReport(report);

  return {
    time: report.publishedAt.getTime(),
    cves: report.cves,
    exploited: reportsExploitation(`${reading.title}\n${reading.opening}`),
    exploitedInTitle: reportsExploitation(reading.title),
    category: heaviest(WEIGHTS.category, [reading.cues]),
    isReport: doubtAbout(reading) < 0,
    standsAlone: reading.giveaway?.genre === 'roundup' || NOTICE_OF_SEVERAL.test(reading.title),
  };
}

export function compare(a: Traits, b: Traits, overlap: Overlap, sameOutlet: boolean): Comparison {
  if (a.standsAlone || b.standsAlone) return { score: 0 };

  const least = isOneFlaw(a, b) || isOneAlarm(a, b, overlap) ? BY_RULE : 0;
  // One word in common is often chance: a crypto exchange and Exchange Server.
  if (overlap.rareTerms < 2) return { score: least };

  const likeness = likenessOf(a, b, overlap, sameOutlet);
  const counted = overlap.cosine >= CLOSE ? { ...likeness, notAReport: 0 } : likeness;
  return { score: Math.max(least, chanceOf(counted)), likeness };
}

function likenessOf(a: Traits, b: Traits, overlap: Overlap, sameOutlet: boolean) {
  const sharesCve = a.cves.some((id) => b.cves.includes(id));

  const [earlier, later] = a.time <= b.time ? [a, b] : [b, a];

  // Each is scaled to about the same spread, so that fitting restrains them alike.
  return {
    always: 1,
    cosine: 3 * Math.sqrt(overlap.cosine),
    names: 3 * Math.sqrt(overlap.names),
    headlines: 3 * Math.sqrt(overlap.headlines),
    lesserEcho: 3 * Math.min(...overlap.echoes),
    greaterEcho: 3 * Math.max(...overlap.echoes),
    headlineNamesMissed: Math.min(...overlap.missedNames),
    rareTerms: Math.log1p(overlap.rareTerms),
    daysApart: Math.sqrt(Math.abs(a.time - b.time) / DAY),
    sameOutlet: +sameOutlet,
    sharedCve: +sharesCve,
    otherCves: +(!sharesCve && a.cves.length > 0 && b.cves.length > 0),
    // A patch and its later exploitation are two stories. A campaign has no such stages.
    otherStage: +((isDisclosure(a) && b.exploited) || (isDisclosure(b) && a.exploited)),
    exploitedLater: +(isDisclosure(earlier) && later.exploitedInTitle),
    bothExploited: +(a.exploited && b.exploited),
    otherCategory: +(a.category !== b.category),
    notAReport: +(!a.isReport || !b.isReport),
  };
}

function isDisclosure({ category, exploited }: Traits): boolean {
  return category === 'Vulnerability' && !exploited;
}

/** Two reports of the same days and the same stage, each on a few CVEs, and with one in common. */
function isOneFlaw(a: Traits, b: Traits): boolean {
  return (
    Math.max(a.cves.length, b.cves.length) <= FEW_CVES &&
    a.cves.some((id) => b.cves.includes(id)) &&
    a.exploited === b.exploited &&
    Math.abs(a.time - b.time) <= 2 * DAY
  );
}

/** Two alarms of the same days that no CVE ids tell apart, where one has all the names of the other's headline. */
function isOneAlarm(a: Traits, b: Traits, { allNamesEchoed }: Overlap): boolean {
  return (
    a.exploited &&
    b.exploited &&
    Math.min(a.cves.length, b.cves.length) === 0 &&
    Math.abs(a.time - b.time) <= 3 * DAY &&
    [a, b].some(({ exploitedInTitle }, side) => exploitedInTitle && allNamesEchoed[side])
  );
}

function chanceOf(likeness: Likeness): number {
  let odds = 0;
  for (const name in likeness)
    odds += likeness[name as keyof Likeness] * (WEIGHTS.sameStory[name] ?? 0);
  return 1 / (1 + Math.exp(-odds));
}
