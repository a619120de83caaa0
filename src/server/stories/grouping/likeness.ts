// What speaks for and against two reports being about one event.
import { DAY } from '../../../lib/dates.ts';
import { isReleaseTitle } from '../../feeds/release-title.ts';
import { categoryChances } from '../rating/category.ts';
import { genreChances } from '../rating/genre.ts';
import { readReport } from '../rating/reading.ts';
import { WEIGHTS } from '../rating/weights.ts';
import type { Overlap } from './overlap.ts';
import type { Text } from './vectors.ts';

export interface Comparable extends Text {
  publishedAt: Date;
  /** The addresses on other sites that its article links to, as `addressKey` writes them. */
  citations?: string[];
}

export interface Traits {
  time: number;
  cves: string[];
  exploited: boolean;
  category: string;
  isReport: boolean;
  standsAlone: boolean;
  isRelease: boolean;
}

type Likeness = ReturnType<typeof likenessOf>;

export interface Comparison {
  /** The chance that they are about one event. */
  score: number;
  /** What the weights were applied to, unless a rule decided. */
  likeness?: Likeness;
}

export const FEW_CVES = 3;

/** The weights were fitted within weeks, and know nothing of longer times. */
const MAX_APART = 14 * DAY;

/** Essays resemble each other loosely. Between texts as close as this, a doubted genre says nothing. */
const CLOSE = 0.3;

/** The least that two reports score that are about one flaw. */
const ONE_FLAW = 0.7;

const TRAITS = new WeakMap<Comparable, Traits>();

/** Read when first needed: most reports are never compared in detail. */
export function traitsOf(report: Comparable): Traits {
  const traits = TRAITS.get(report) ?? readTraits(report);
  TRAITS.set(report, traits);
  return traits;
}

function readTraits(report: Comparable): Traits {
  const reading = readReport(report);
  const [genre] = genreChances([reading]).keys();
  const [category = 'Security'] = categoryChances([reading]).keys();
  const { cues } = reading;

  return {
    time: report.publishedAt.getTime(),
    cves: report.cves,
    exploited: reading.exploited,
    category,
    isReport: genre === 'report',
    isRelease: isReleaseTitle(report.title),
    // An agency's notice would tie the stories of all the products that it lists into one.
    standsAlone:
      genre === 'roundup' ||
      (cues.has('title agency') && (cues.has('title list') || cues.has('title listOfFixes'))),
  };
}

export interface Ties {
  sameOutlet: boolean;
  /** Both link to a page that few others do, or one links to the other. */
  sharesSource: boolean;
}

export function compare(a: Traits, b: Traits, overlap: Overlap, ties: Ties): Comparison {
  if (a.standsAlone || b.standsAlone) return { score: 0 };
  if (Math.abs(a.time - b.time) > MAX_APART) return { score: 0 };
  // Release notes are much alike, and each project publishes only its own.
  if (a.isRelease && b.isRelease) return { score: 0 };

  const least = isOneFlaw(a, b) ? ONE_FLAW : 0;
  // One word in common is often chance: a crypto exchange and Exchange Server.
  if (overlap.rareTerms < (ties.sharesSource ? 1 : 2)) return { score: least };

  const likeness = likenessOf(a, b, overlap, ties);
  const counted = overlap.cosine >= CLOSE ? { ...likeness, notAReport: 0 } : likeness;
  return { score: Math.max(least, chanceOf(counted)), likeness };
}

function likenessOf(a: Traits, b: Traits, overlap: Overlap, { sameOutlet, sharesSource }: Ties) {
  const sharesCve = a.cves.some((id) => b.cves.includes(id));

  // Each is scaled to about the same spread, so that fitting restrains them alike.
  return {
    cosine: 3 * Math.sqrt(overlap.cosine),
    names: 3 * Math.sqrt(overlap.names),
    headlines: 3 * Math.sqrt(overlap.headlines),
    ownName: +overlap.ownName,
    lesserEcho: 3 * Math.min(...overlap.echoes),
    greaterEcho: 3 * Math.max(...overlap.echoes),
    headlineNamesMissed: Math.min(...overlap.missedNames),
    rareTerms: Math.log1p(overlap.rareTerms),
    daysApart: Math.sqrt(Math.abs(a.time - b.time) / DAY),
    sameOutlet: +sameOutlet,
    sharedSource: +sharesSource,
    sharedCve: +sharesCve,
    otherCves: +(!sharesCve && a.cves.length > 0 && b.cves.length > 0),
    // A patch and its later exploitation are two stories. A campaign has no such stages.
    otherStage: +((isDisclosure(a) && b.exploited) || (isDisclosure(b) && a.exploited)),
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

function chanceOf(likeness: Likeness): number {
  let odds = WEIGHTS.sameStory.always ?? 0;
  for (const name in likeness)
    odds += likeness[name as keyof Likeness] * (WEIGHTS.sameStory[name] ?? 0);
  return 1 / (1 + Math.exp(-odds));
}
