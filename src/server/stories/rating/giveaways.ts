// Wordings that settle a report's genre by themselves.
import type { Genre } from '../../../lib/rating.ts';

const OFFER = 'webinar|webcast|white ?paper|e-?book|virtual (event|summit)|live demo';
const SENTENCE_START = String.raw`(^|[.!?…] )\W*`;
const WRONGDOING =
  'ransomware|hackers?|gangs?|criminals?|vulnerabilit(y|ies)|flaws?|breach|patch(es)?';

/** A headline that tells of a crime uses the words of advertising and business for their own sake. */
const A_CRIME =
  /\b(fake|malicious|malvertising|backdoors?|gangs?|scammers?|arrests?|police|injects?|confirms (\S+ )?breach)\b/i;

/** The publisher's own label: "Webinar: …", "[Sponsored] …". */
const ADVERTISING_LABEL = new RegExp(`\\b(${OFFER}|sponsored)\\s*[:|\\])]|\\badvertorial\\b`, 'i');

/** Each is narrow, because a report that is taken for an advertisement sinks out of sight. */
const ADVERTISING_TITLE = [
  new RegExp(
    `(^\\W*|\\b(this|our|free|live|on-demand|upcoming) )(${OFFER})\\b(?! (flaw|bug|platform|app))`,
    'i',
  ),
  /\b(buyer['’]?s guide|register (now|today)|\d+% off|name[ds] (\S+ )?a (leader|strong performer)|ranked #1|has you covered)\b/i,
  /^(stop(?! \w+ing\b(?! attacks| with))|block|prevent|defeat|beat|protect your|defend your|secure your)\b.* with \w(?!.*\b(says|warns|urges)$)/i,
  /^how .* (protects|keeps|helps) your?\b|\bthe only (\S+ )?(platform|solution) (that|to)\b/i,
  /^(the )?(top \d+|\d+ (best|top)|best)\b.*\b(tools|solutions|platforms|software|providers|vendors|companies|services|managers|vpns|deals)\b/i,
  /\b(save|get) (up to )?\d+%|\b(bundle|subscription|licen[cs]e|course) (is |for )(just |only )?[$€£]\d+/i,
  new RegExp(`\\b(${OFFER})$|^\\W*sponsored\\b`, 'i'),
  new RegExp(
    `^((?!${WRONGDOING}).)*\\b(launches|unveils|introduces|introducing|announces)\\b((?!${WRONGDOING}).)*\\b(platform|solution|suite|partnership|(tool|product|service) (to|that) (stop|block|prevent|protect)s?)\\b`,
    'i',
  ),
];

const ADVERTISING_TEXT = [
  // How a sponsor's article is introduced: "Vigilo explains why…".
  /[.?] (The company|\p{Lu}[\w.]+( \p{Lu}\w+)?) (explains|breaks down|outlines|explores) (how|why|what)\b/u,
  new RegExp(
    `${SENTENCE_START}(Learn|Discover|Find out) (how|why|what)\\b(?! to (remove|check|patch|update))`,
  ),
  /\b(cyber|pr|globe|access) ?newswire\b|\bbusiness wire\b|^\W*press release\b/i,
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

const ROUND_UP_TITLE = [
  /\b((?<!police )round-?up|recap|week in (review|security)|this week in|in other news|weekly (\w+ ){0,2}(digest|wrap|bulletin|newsletter|report)|wrap[- ]up|\d+ (more |other |new )?stories|(threats|stories|news) of the week)\b/i,
  // One notice for the fixes of several vendors.
  /\b(ICS|industrial) patch tuesday\b|\b(patched|fixed) by [\w -]+, [\w -]+(,| and) \w+/i,
  /^([A-Z][\w-]*( [A-Z][\w-]*)?, ){2,}[\w ,-]{1,40} (patch|fix|updates fix|release (patches|fixes))\b/,
  /^([A-Z][\w-]*( [A-Z][\w-]*)?, ){2,}[\w ,-]{1,40} (Patch|Fix|Updates Fix|Release (Patches|Fixes))\b/,
];

const OPINION_TITLE = [
  /^\W*(podcast|opinion|op-ed|commentary|essay|interview|q&a|video|book review|weekly update \d+|[\w ]+ conversations|industry reactions)\s*(:|\||to\b)/i,
];

const BUSINESS_TITLE = [
  /\b(raises|secures|lands|closes|banks) (\w+ )?[$€£][\d.]+|\bemerges from stealth\b|\bM&A\b/i,
  /\b(series [a-f]|seed) (funding|round)\b|\b(to acquire|acquires)\b(?!.*\b(data|access|credentials)\b)/i,
];

export interface Giveaway {
  genre: Genre;
  words: string;
}

export function giveawayIn(title: string, opening: string): Giveaway | undefined {
  // Vendors end real advisories with a sales pitch too.
  const isAdvisory = /\bCVE-\d/i.test(`${title} ${opening}`);
  const headline = A_CRIME.test(title) ? '' : title;

  return (
    find('promo', [ADVERTISING_LABEL], title) ??
    find('promo', ADVERTISING_TITLE, headline) ??
    find('business', BUSINESS_TITLE, headline) ??
    find('promo', isAdvisory ? [] : ADVERTISING_TEXT, opening) ??
    find('roundup', ROUND_UP_TITLE, title) ??
    find('opinion', OPINION_TITLE, title)
  );
}

function find(genre: Genre, patterns: RegExp[], text: string): Giveaway | undefined {
  for (const pattern of patterns) {
    const words = pattern.exec(text)?.[0].replace(/^\W+|[\s:\])]+$/g, '');
    if (words) return { genre, words };
  }
  return undefined;
}
