// What each feature is expected to weigh, from what its words mean. A few labelled weeks say little
// about a rare cue, so fitting starts here and not at zero.
import type { Category, Genre } from '../../src/lib/rating.ts';
import type { Scale, Weights } from '../../src/server/stories/rating/weights.ts';

/** The groups of cues that speak for a verdict: a little, and much. */
type Signs = [usual: string, strong?: string];

const CATEGORY_SIGNS: Record<Category, Signs> = {
  Vulnerability: ['fix exploit couldBe control publicExploit exploitation', 'flaw'],
  Malware: ['bait campaign spying deeds tampering', 'malware'],
  'Data Breach': ['victim millions', 'breach'],
  Privacy: ['', 'privacy'],
  Policy: ['law', 'justice'],
  Security: ['study'],
};

const GENRE_SIGNS: Record<Genre, Signs> = {
  report: [
    'flaw exploit fix couldBe control exploitation malware bait campaign spying deeds breach victim privacy ' +
      'law justice study finding outlets',
  ],
  opinion: ['advice musing you question noEventInTitle', 'column'],
  roundup: ['list', 'digest listOfFixes'],
  promo: [
    'you advice management launch product question noEventInTitle',
    'offer pitch pressRelease',
  ],
  business: ['', 'deal'],
  offtopic: ['consumer noHarm', 'offTheBeat'],
};

/** A round-up has the words of the news that it lists, and a pitch those of the threat that it sells against. */
const OUTWEIGHING: Scale = {
  'title digest': 8,
  'title listOfFixes': 7,
  'title pitch': 8,
  'text pitch': 6,
  'text pressRelease': 6,
  'text offer': 2,
};

export function expectedForCategory(category: Category, cue: string): number {
  const { group, inText } = partsOf(cue);
  const [usual, strong] = CATEGORY_SIGNS[category];

  if (has(strong, group)) return inText ? 0.6 : 2;
  if (has(usual, group)) return inText ? 0.5 : 1.2;
  return 0;
}

export function expectedForGenre(genre: Genre, cue: string): number {
  const { group, inText } = partsOf(cue);
  const [usual, strong] = GENRE_SIGNS[genre];

  if (has(strong, group)) return OUTWEIGHING[cue] ?? (inText ? 0.5 : 4);
  if (has(usual, group)) return inText ? 0.3 : 0.7;
  return 0;
}

/** As the levels are defined: critical is "act today", high "act this week", low "no action". */
// biome-ignore format: related features share a line
export const EXPECTED_FOR_SEVERITY: Weights['severity'] = {
  medium: {
    Vulnerability: 3, Malware: 3, 'Data Breach': 3, Policy: -3, Privacy: -1, Security: -1,
    exploited: 1, 'title study': -1, 'text study': -0.5, 'title justice': -1,
  },
  high: {
    outlets: 0.7, outletsOnFlaw: 0.5, outletsOnBreach: 0.5, agency: 1.5, atScale: 0.7,
    exploited: 4, exploitedInTitle: 1, zeroDay: 1.5, publicExploit: 0.5, aiFlaw: -1.5,
    calledCritical: 1.5, criticalInTitle: 2, control: 1, controlInTitle: 1,
    tampering: 3.5, wideTampering: 1, 'Data Breach': 1, largeBreach: 3,
  },
  critical: {
    exploited: 1.5, exploitedInTitle: 1, exploitedFlaw: 2.5, zeroDay: 0.5, agency: 0.5, outlets: 0.3,
    exploitedNiche: -4, exploitedToSpy: -2.5, exploitedBefore: -2, tampering: 2, wideTampering: 3,
    outletsOnAttacks: 0.5, outletsOnTampering: 0.5,
  },
};

// biome-ignore format: related features share a line
export const EXPECTED_FOR_IMPORTANCE: Scale = {
  outletsDoubled: 1.5, medium: 0.5, high: 1.2, critical: 1.2, notAReport: -2.5,
  exploited: 0.5, tampering: 0.5, largeBreach: 1, agency: 0.5, 'Data Breach': 0.5, outletsOnPolicy: 0.7,
};

/** The labelled weeks have no articles, so nothing moves this. */
export const EXPECTED_FOR_PAIRS: Scale = { sharedSource: 2 };

function partsOf(cue: string): { group: string; inText: boolean } {
  const [group = '', place] = cue.split(' ').reverse();
  return { group, inText: place === 'text' || place === 'more' };
}

function has(list: string | undefined, group: string): boolean {
  return ` ${list} `.includes(` ${group} `);
}
