import type { Genre } from '../../../lib/rating.ts';

export const GENRE_REASONS: Record<Genre, string> = {
  report: 'reads like a report',
  opinion: 'reads like an opinion or a guide',
  roundup: 'reads like a round-up',
  promo: 'reads like an advertisement',
  business: 'reads like business news',
  offtopic: 'does not seem to be about security',
};

const OFFER = 'webinar|webcast|white ?paper|e-?book|virtual (event|summit)|live demo';
const SENTENCE_START = String.raw`(^|[.!?…] )\W*`;
const WRONGDOING =
  'ransomware|hackers?|gangs?|criminals?|vulnerabilit(y|ies)|flaws?|breach|patch(es)?';

/** Each is narrow, because a report that is taken for an advertisement sinks out of sight. */
const ADVERTISING_TITLE = [
  new RegExp(
    `(^\\W*|\\b(this|our|free|live|on-demand|upcoming) )(${OFFER})\\b(?! (flaw|bug|platform|app))`,
    'i',
  ),
  new RegExp(`\\b(${OFFER}|sponsored)\\s*([:\\])]|$)|^\\W*(sponsored|advertorial)\\b`, 'i'),
  /\b(buyer['’]?s guide|register (now|today)|\d+% off|name[ds] (\S+ )?a (leader|strong performer)|ranked #1|has you covered)\b/i,
  /^(stop(?! \w+ing\b(?! attacks| with))|block|prevent|defeat|beat|protect your|defend your|secure your)\b.* with \w(?!.*\b(says|warns|urges)$)/i,
  /^how .* (protects|keeps|helps) your?\b|\bthe only (\S+ )?(platform|solution) (that|to)\b/i,
  /^(the )?(top \d+|\d+ (best|top)|best)\b.*\b(tools|solutions|platforms|software|providers|vendors|companies|services)\b/i,
  new RegExp(
    `^((?!${WRONGDOING}).)*\\b(launches|unveils|introduces|introducing|announces)\\b((?!${WRONGDOING}).)*\\b(platform|solution|suite|partnership|(tool|product|service) (to|that) (stop|block|prevent|protect)s?)\\b`,
    'i',
  ),
];

const ADVERTISING_TEXT = [
  /^\W*sponsored\b|\b(sponsored (post|content|article)|(post|article) (is|was) sponsored|partner content)\b/i,
  /\b((book|request|schedule|get) (a|your) (free |live )?demo|start (a|your) free trial)\b/i,
  /\b(register (now|today)|(save|reserve) your (seat|spot)|join (us for|our|this) .{0,30}webinar)\b/i,
  /\bour (award-winning |new |ai-powered )*(platform|solution|product)s? (stops?|blocks?|protects?|prevents?|helps?)\b/i,
  /\b(learn|see|discover|find out) how \S+( \S+)? (can help|helps|protects|keeps) your?\b/i,
  // As an order to the reader: a report may quote the same words from a scam.
  new RegExp(
    `${SENTENCE_START}(try .{1,40} (free|today|now)|sign up (now|today|for (a |our )?free)|download (our|your|the free)|(get|request) a (free )?quote|(contact|talk to) (our )?sales|get started (for )?free|contact us .{0,30}(pricing|demo)|buy now|limited[- ]time offer|sponsored by|brought to you by)\\b`,
    'i',
  ),
];

const ROUND_UP_TITLE =
  /\b(round-?up|recap|week in (review|security)|this week in|in other news|weekly (update|digest|wrap|bulletin|newsletter)|wrap-up|\d+ (more|other) stories)\b/i;

/** Advertisements and round-ups borrow the words of the news without reporting an event. */
export function genreOf(title: string, opening: string): Genre {
  if (ADVERTISING_TITLE.some((pattern) => pattern.test(title))) return 'promo';

  // Vendors end real advisories with a sales pitch too.
  const isAdvisory = /\bCVE-\d/i.test(title);
  if (!isAdvisory && ADVERTISING_TEXT.some((pattern) => pattern.test(opening))) return 'promo';

  return ROUND_UP_TITLE.test(title) ? 'roundup' : 'report';
}
