// What each feature is expected to weigh, from what its words mean. A few labelled weeks say little
// about a rare cue, so fitting starts here and not at zero.
import type { Category, Genre } from '../../src/lib/rating.ts';
import { isSingleWord } from '../../src/server/stories/rating/cues.ts';
import type { Scale, Weights } from '../../src/server/stories/rating/weights.ts';

/** The groups of cues that speak for a verdict: a little, and much. */
type Signs = [usual: string, strong?: string];

const CATEGORY_SIGNS: Record<Category, Signs> = {
  Vulnerability: ['flaw bug flawKind fix couldBe technique urged shutDown exploited'],
  Malware: ['malware ransomware phishing campaign malicious deeds tampering'],
  'Data Breach': ['breach personalData leak outage', 'struck'],
  Privacy: ['', 'privacy'],
  Policy: ['law justice police government', 'prosecution'],
  Security: ['study protection'],
};

const GENRE_SIGNS: Record<Genre, Signs> = {
  report: [
    `flaw flawKind fix couldBe malware ransomware phishing campaign deeds breach victim privacy law ` +
      `justice police prosecution struck finding warning pastEvent dayNamed exploited bait study outlets`,
  ],
  opinion: ['advice essay musing i question essayOpening gerund count noEventInTitle', 'column'],
  roundup: ['', 'digest vendorList'],
  promo: [
    'you we lesson advice management launch product praise event essayOpening gerund count noEventInTitle blog',
    'offer pitch explainer ranking pressRelease',
  ],
  business: ['money', 'deal'],
  offtopic: ['consumer noHarm', 'offTheBeat'],
};

const WEIGHT = {
  title: 1.2,
  text: 0.5,
  strongInTitle: 2.5,
  forGenre: 0.6,
  strongForGenre: 4,
  pitch: 7,
};

export function expectedForCategory(category: Category, cue: string): number {
  const { group, inText } = partsOf(cue);
  if (!group) return 0;

  const [usual, strong] = CATEGORY_SIGNS[category];

  if (has(strong, group) && !inText) return WEIGHT.strongInTitle;
  if (has(strong, group) || has(usual, group)) return inText ? WEIGHT.text : WEIGHT.title;
  return 0;
}

/** A sales pitch stands in the text. The other marks of a genre stand in the headline. */
const STRONG_IN_TEXT = 'pitch explainer pressRelease offer';

export function expectedForGenre(genre: Genre, cue: string): number {
  const { group, inText } = partsOf(cue);
  if (!group) return 0;

  const [usual, strong] = GENRE_SIGNS[genre];

  // A round-up has the words of all the news that it lists, and must outweigh them.
  if (genre === 'roundup' && has(strong, group) && !inText) return 2 * WEIGHT.strongForGenre;
  if (has(strong, group)) {
    const isInPlace = !inText || (has(STRONG_IN_TEXT, group) && !cue.startsWith('more'));
    if (!isInPlace) return WEIGHT.text;
    // An advertisement borrows the words of the threat that it sells against.
    return group === 'pitch' ? WEIGHT.pitch : WEIGHT.strongForGenre;
  }
  return has(usual, group) ? WEIGHT.forGenre * (inText ? WEIGHT.text : WEIGHT.title) : 0;
}

/** As the levels are defined: critical is "act today", high "act this week", low "no action". */
// biome-ignore format: related features share a line
export const EXPECTED_FOR_SEVERITY: Weights['severity'] = {
  medium: {
    Vulnerability: 3, Malware: 3, 'Data Breach': 3, Policy: -3, Privacy: -1, Security: -1,
    exploited: 1, study: -1, prosecution: -1, protection: -0.5, technique: 0.5, leak: 0.5, attackers: 0.5,
  },
  high: {
    outlets: 0.7, outletsOnFlaw: 0.5, outletsOnBreach: 0.5, exploited: 4, alarm: 1,
    zeroDay: 1.5, calledCritical: 1.5, criticalInTitle: 1.5, remoteCode: 1, control: 1, root: 1,
    noLogin: 1, publicExploit: 0.5, widelyDeployed: 1, minor: -1, aiFlaw: -1.5,
    tampering: 3, wideTampering: 1, packages: 0.5, onGateways: 1, onGatewaysOutlets: 0.5, bait: -0.5, agencyWarning: 1.5, atScale: 1, essential: 1.5,
    'Data Breach': 1, largeBreach: 3, largeVictim: 1, halted: 0.5, extorted: 0.5, urged: 0.5,
  },
  critical: {
    exploited: 1, alarm: 1.5, exploitedFlaw: 2.5, exploitedWidely: 1.5, exploitedNiche: -4, onGatewaysOutlets: 1,
    exploitedToSpy: -1.5, exploitedInCampaign: -1, zeroDay: 0.5, agencyWarning: 0.5,
    tampering: 1.5, tamperingOutlets: 1, wideTampering: 5, atScale: 0.5, outlets: 0.3,
  },
};

// biome-ignore format: related features share a line
export const EXPECTED_FOR_IMPORTANCE: Scale = {
  outletsDoubled: 1.5, medium: 0.5, high: 1.2, critical: 1.2, notAReport: -2.5,
  exploited: 0.5, tampering: 0.5, largeBreach: 1, agencyWarning: 0.5, 'Data Breach': 0.5, policyOutlets: 0.7,
};

/** The labelled weeks have no articles, so nothing moves this. */
export const EXPECTED_FOR_PAIRS: Scale = { sharedSource: 3 };

function partsOf(cue: string): { group: string; inText: boolean } {
  if (isSingleWord(cue)) return { group: '', inText: true };

  const [group = '', place] = cue.split(' ').reverse();
  return { group, inText: place === 'text' || place === 'more' };
}

function has(list: string | undefined, group: string): boolean {
  return ` ${list} `.includes(` ${group} `);
}
