import type { Severity } from '../../../lib/rating.ts';
import { anyPattern, isDenied } from './affirmation.ts';
import { deniesExploitation, reportsExploitation } from './exploitation.ts';

export interface Finding {
  /** A story keeps one finding of each kind: the most severe. */
  kind:
    | 'exploitation'
    | 'cvss'
    | 'flaw'
    | 'effect'
    | 'campaign'
    | 'attack'
    | 'breach'
    | 'attention'
    | 'subject'
    | 'genre';
  severity: Severity;
  reason: string;
}

interface Rule extends Finding {
  says: RegExp;
  /** What the text must also be about. */
  about?: RegExp;
}

const EXPLOITED: Finding = {
  kind: 'exploitation',
  severity: 'critical',
  reason: 'reported as exploited',
};

export const ZERO_DAY: Finding = { kind: 'flaw', severity: 'high', reason: 'a zero-day' };

const SAYS_ZERO_DAY = /\b(zero[- ]|0-?)days?\b(?! (initiative|research))/gi;

export const SUPPLY_CHAIN: Finding = {
  kind: 'campaign',
  severity: 'high',
  reason: 'a supply-chain attack',
};

/** A package that people trusted has been tampered with. One that was always bait has few users. */
const TAMPERING = anyPattern('gi', [
  String.raw`\bsupply[- ]chain (attack|compromise|breach|hack)`,
  String.raw`\b(compromised?|hijack(ed)?|backdoor(ed)?|poison(ed)?) (\S+ ){0,3}(packages?|library|sdk|releases?)\b`,
  String.raw`\b(packages?|library|sdk) (\S+ ){0,5}(compromised|hijacked|backdoored|infected|poisoned)\b`,
]);

const BAIT = /\b(fake|typosquat\w*|malicious (\S+ ){0,2}(packages|extensions|apps))\b/i;

/** "Critical" as said of something else than a flaw. */
const OTHER_CRITICAL = '(infrastructure|sector|system|service|industr|national|data\\b|asset)';
const PRODUCT_WORD = String.raw`(?!(to|for|about|of|on|that|their|its|with|from)\b)[\w./]+,?`;

const RULES: Rule[] = [
  {
    kind: 'flaw',
    severity: 'high',
    reason: 'a flaw called critical',
    says: new RegExp(
      String.raw`\b(critical(?<!-critical)(?![ -]${OTHER_CRITICAL})|max(imum)?[- ]severity)([ -]${PRODUCT_WORD}){0,6} (vulnerabilit|(flaw|bug|defect)s?\b|rce\b|cve-)`,
      'gi',
    ),
  },
  {
    kind: 'effect',
    severity: 'high',
    reason: 'remote code execution',
    says: /\b(remote code execution|rce)\b/gi,
  },
  {
    kind: 'effect',
    severity: 'high',
    reason: 'a flaw that gives control',
    says: /\b(code execution|(execute|run) (arbitrary |malicious )?(code|commands)|command injection|auth\w* bypass|bypass(es|ing)? (authentication|secure boot)|authentication flaws?|take ?over|(gain|get|grant|enable)s? root|root access|(container|sandbox|vm) escape|use-after-free|full (\S+ )?(control|access))\b/gi,
  },
  {
    kind: 'campaign',
    severity: 'high',
    reason: 'a government warning',
    says: /\b(joint (\w+ )?advisory|(CISA|NSA|NCSC|ACSC|allies|agencies),? (\S+ ){0,4}(warns?|urges?))\b/gi,
  },
  {
    kind: 'attack',
    severity: 'high',
    reason: 'a ransomware attack',
    says: /\b(ransomware attack\b|hit (by|with) ransomware|ransomware (hits|disrupts|shuts|cripples))/gi,
  },
  {
    kind: 'breach',
    severity: 'high',
    reason: 'a breach that affects millions',
    says: /\b(millions? of|\d[\d.]*( million| billion|m)|\d+,\d{3},\d{3})( [\w-]+){0,2} (people|users|customers|patients|records|accounts|individuals|members)\b|\b(affect|impact)\w*( \w+){0,2} \d[\d.]* (million|billion)\b/gi,
    about: /\b(breach|stole|leak|exposed|theft)/i,
  },
];

/** Figures near a score that are none: the standard's version with its vector, and CVE ids. */
const NOT_A_SCORE =
  /(?<=CVSS)([ :]?v?(2\.0|3\.[01x]|4\.0)| ?v[234])(?!\.?\d)(\/[A-Z]+:[A-Z])*|CVE-\d+-\d+/gi;

const SCORE = String.raw`(10\.0|\d[.,]\d)(?!\.?\d)`;
const CVSS = anyPattern('gi', [
  String.raw`\bCVSS[^\d.,;]{0,30}${SCORE}`,
  String.raw`\bCVSS(?:(?: base)? (?:score|rating))?(?: of| is|:)? (10)(?!\.?\d)`,
  String.raw`\b${SCORE}(?:/10| out of 10)? (?:on the )?CVSS\b`,
  String.raw`\bseverity (?:score|rating) of ${SCORE}`,
]);

/** What one report says about how serious its subject is. */
export function findingsIn(title: string, opening: string, wholeText: string): Finding[] {
  const text = `${title}\n${opening}`;
  const findings: Finding[] = RULES.filter((rule) => affirms(text, rule)).map(
    ({ kind, severity, reason }) => ({ kind, severity, reason }),
  );

  if (affirms(text, { says: SAYS_ZERO_DAY })) findings.unshift(ZERO_DAY);
  if (affirms(text, { says: TAMPERING }) && !BAIT.test(title)) findings.unshift(SUPPLY_CHAIN);
  if (reportsExploitation(text)) findings.unshift(EXPLOITED);

  const cvss = cvssFinding(`${title}\n${wholeText}`);
  return cvss ? [cvss, ...findings] : findings;
}

function affirms(text: string, { says, about }: Pick<Rule, 'says' | 'about'>): boolean {
  if (about && !about.test(text)) return false;
  return text.search(says) >= 0 && text.matchAll(says).some((match) => !isDenied(text, match));
}

/** The CVSS scores that a text gives, each with its digits as written. */
export function scoresIn(text: string): { score: number; text: string }[] {
  return Array.from(text.replace(NOT_A_SCORE, '').matchAll(CVSS), (match) => {
    const digits = match.slice(1).join('');
    return { score: Number(digits.replace(',', '.')), text: digits };
  });
}

/** A score says what could happen and not what does, so even the highest is not critical. */
function cvssFinding(text: string): Finding | undefined {
  if (!/cvss|severity/i.test(text)) return undefined;

  const scores = scoresIn(text).map(({ score }) => score);
  if (scores.length === 0) return undefined;

  const score = Math.max(...scores);
  const reason = `CVSS ${score.toFixed(1)}`;
  if (score < 9) return { kind: 'cvss', severity: 'medium', reason };

  const note = deniesExploitation(text) ? ' with no known exploitation' : '';
  return { kind: 'cvss', severity: 'high', reason: reason + note };
}
