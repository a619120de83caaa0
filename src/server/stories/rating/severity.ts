// From what the reports say to how soon a reader has to act on it.
import type { Category, Severity } from '../../../lib/rating.ts';
import { categoryChances } from './category.ts';
import type { Group } from './cues.ts';
import { cvssFindings, type Finding } from './findings.ts';
import { HARMS, type Reading } from './reading.ts';
import { type Features, sharesOf, tellingWords, WEIGHTS, weigh } from './weights.ts';

export interface Account extends Reading {
  content: string;
  source: string;
}

export const STEPS = ['medium', 'high', 'critical'] as const;

/** A story with none of these has no evidence of a risk. */
const RISKS: Group[] = [...HARMS, 'fix', 'couldBe', 'attackers', 'deeds', 'tampering'];

const MANY_OUTLETS = 3;

const NARROW = ['exploitedNiche', 'exploitedToSpy', 'exploitedBefore'];

/** How the signs that can raise a severity are told to the editor, and to readers. */
const REASONS: Record<string, [Finding['kind'], string]> = {
  zeroDay: ['flaw', 'a zero-day'],
  calledCritical: ['flaw', 'a flaw called critical'],
  publicExploit: ['flaw', 'a public exploit'],
  control: ['effect', 'a flaw that gives control'],
  agency: ['campaign', 'a government warning'],
  atScale: ['attack', 'many are affected'],
  largeBreach: ['breach', 'a breach that affects millions'],
};

const SUBJECTS: Partial<Record<Category, string>> = {
  Vulnerability: 'a flaw',
  Malware: 'malware or a campaign',
  'Data Breach': 'a breach',
};

/** What severity and importance are judged by: the cues, the category, and what follows from both. */
export function signsOf(
  reports: Account[],
  outlets: number,
  categories = categoryChances(reports),
): Features {
  const shares = sharesOf(reports);
  const flaw = categories.get('Vulnerability') ?? 0;
  const breach = categories.get('Data Breach') ?? 0;
  const attention = Math.log2(Math.max(1, outlets));

  const inTitle = (group: Group): number => shares.get(`title ${group}`) ?? 0;
  // One outlet in four that says a thing counts for half.
  const some = (says: (report: Account) => boolean): number =>
    Math.sqrt(reports.filter(says).length / reports.length);
  const said = (group: Group): number =>
    some(({ cues }) => cues.has(`title ${group}`) || cues.has(`text ${group}`));

  const isCurrent = 1 - inTitle('lookBack');
  const exploited = isCurrent * some((report) => report.exploited);
  const critical = Math.max(flaw, inTitle('flaw')) * (1 - said('otherCritical'));
  // A package that people trusted has been tampered with. One that was always bait has few users.
  const isInHeadline = inTitle('packages') + inTitle('tampering') > 0;
  const tampering =
    (1 - flaw) *
    (1 - inTitle('bait')) *
    +isInHeadline *
    Math.sqrt(said('packages')) *
    said('tampering');

  const signs = {
    evidence: Math.max(exploited, ...RISKS.map(said)),
    outlets: attention,
    outletsOnFlaw: flaw * attention,
    outletsOnBreach: breach * attention,
    outletsOnPolicy: (categories.get('Policy') ?? 0) * attention,
    exploited,
    exploitedInTitle: isCurrent * some((report) => report.exploitedInTitle),
    exploitedFlaw: flaw * exploited,
    exploitedNiche: exploited * Math.sqrt(inTitle('niche')),
    exploitedToSpy: exploited * inTitle('spying') * (1 - said('atScale')),
    exploitedBefore: exploited * inTitle('publicExploit'),
    zeroDay: isCurrent * said('zeroDay'),
    calledCritical: critical * said('critical'),
    criticalInTitle: critical * inTitle('critical'),
    control: flaw * said('control'),
    controlInTitle: flaw * inTitle('control'),
    publicExploit: flaw * said('publicExploit'),
    aiFlaw: flaw * inTitle('ai'),
    tampering,
    tamperedForMillions: tampering * said('millions'),
    wideTampering: tampering * Math.max(said('atScale'), said('millions')),
    outletsOnTampering: tampering * attention,
    outletsOnAttacks: exploited * attention,
    agency: inTitle('agency'),
    atScale: (1 - breach) * said('atScale'),
    largeBreach: breach * said('millions'),
  };
  return new Map([...shares, ...categories, ...Object.entries(signs).filter(([, is]) => is > 0)]);
}

export function severityOf(signs: Features): Severity {
  const has = (sign: string): boolean => (signs.get(sign) ?? 0) > 0.5;
  if (!has('evidence')) return 'low';

  // These two facts define the level. Exploitation is weighed only where it may concern few.
  const isExploited = has('exploitedFlaw');
  if ((isExploited && !NARROW.some(has)) || has('tamperedForMillions')) return 'critical';

  const steps = STEPS.slice(isExploited ? STEPS.indexOf('critical') : 0);
  const missed = steps.find((step) => weigh(WEIGHTS.severity[step], signs) <= 0);
  return missed ? (STEPS[STEPS.indexOf(missed) - 1] ?? 'low') : 'critical';
}

/** The weighed severity with its reasons, the heaviest first, and the scores that the reports give. */
export function findingsOf(reports: Account[], signs: Features, category: Category): Finding[] {
  const severity = severityOf(signs);
  const scores = reports.flatMap(({ title, content }) =>
    category === 'Vulnerability' ? cvssFindings(`${title}\n${content}`) : [],
  );
  if (severity === 'low') return scores;

  const subject = SUBJECTS[category] ?? 'a risk to watch';
  // What did not lift a story above medium is no reason for its severity.
  if (severity === 'medium') return [...scores, { kind: 'subject', severity, reason: subject }];

  const reasons = reasonsFor(signs, severity);
  const outlets = Math.round(2 ** (signs.get('outlets') ?? 0));
  const attention: Finding = {
    kind: 'attention',
    severity,
    reason: `${outlets} outlets report it`,
  };
  const words = tellingWords(reports, (cue) => 2 * (WEIGHTS.severity.high[cue] ?? 0));
  return [
    ...reasons.filter(({ kind }) => kind === 'exploitation'),
    ...scores,
    ...reasons,
    ...(outlets >= MANY_OUTLETS ? [attention] : []),
    { kind: 'subject', severity, reason: subject + (words[0] ? ` (${words.join(', ')})` : '') },
  ];
}

function reasonsFor(signs: Features, severity: Severity): Finding[] {
  const { high, critical } = WEIGHTS.severity;
  const weightOf = (name: string): number =>
    (signs.get(name) ?? 0) * ((high[name] ?? 0) + Math.max(0, critical[name] ?? 0));

  const reach = signs.has('wideTampering') ? ' on something widely used' : '';
  const reasons: typeof REASONS = {
    exploited: ['exploitation', wordingOfExploitation(signs, severity)],
    tampering: ['campaign', `a supply-chain attack${reach}`],
    ...REASONS,
  };
  return Object.entries(reasons)
    .filter(([name]) => (signs.get(name) ?? 0) >= 0.5 && weightOf(name) > 0)
    .sort(([a], [b]) => weightOf(b) - weightOf(a))
    .map(([, [kind, reason]]) => ({ kind, severity, reason }));
}

function wordingOfExploitation(signs: Features, severity: Severity): string {
  if (severity === 'critical') return 'reported as exploited';
  if (signs.has('exploitedNiche')) return 'reported as exploited, in a niche product';
  if (signs.has('exploitedToSpy')) return 'exploited against chosen targets';
  return signs.has('exploitedInTitle') ? 'attackers exploit a flaw' : 'exploitation is mentioned';
}
