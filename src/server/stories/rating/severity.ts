// From what the reports say to how soon a reader has to act on it.
import { CATEGORIES, type Category, type Severity } from '../../../lib/rating.ts';
import { categoryChances } from './category.ts';
import { cvssFindings, type Finding } from './findings.ts';
import type { Reading } from './reading.ts';
import { type Features, sharesOf, WEIGHTS, weigh } from './weights.ts';

export interface Account extends Reading {
  content: string;
  source: string;
}

const STEPS = ['medium', 'high', 'critical'] as const;

/** A story with none of these has no evidence of a risk. */
const RISKS =
  `flaw bug flawKind fix couldBe technique malware ransomware phishing campaign attackers
  malicious deeds breach struck leak`.split(/\s+/);

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');

/** How the features that can raise a severity are told to the editor, and to readers. */
const REASONS: Record<string, [Finding['kind'], string]> = {
  zeroDay: ['flaw', 'a zero-day'],
  calledCritical: ['flaw', 'a flaw called critical'],
  publicExploit: ['flaw', 'a public exploit'],
  remoteCode: ['effect', 'remote code execution'],
  control: ['effect', 'a flaw that gives control'],
  root: ['effect', 'a flaw that gives control'],
  noLogin: ['effect', 'needs no login'],
  widelyDeployed: ['subject', 'a flaw in something widely deployed'],
  wideTampering: ['campaign', 'a supply-chain attack on something widely used'],
  tampering: ['campaign', 'a supply-chain attack'],
  agencyWarning: ['campaign', 'a government warning'],
  atScale: ['attack', 'attacks on a large scale'],
  onGateways: ['attack', 'attacks on something widely deployed'],
  essential: ['attack', 'attacks on essential services'],
  largeBreach: ['breach', 'a breach that affects millions'],
  largeVictim: ['breach', 'a breach at a large company'],
};

const SUBJECTS: Partial<Record<Category, string>> = {
  Vulnerability: 'a flaw',
  Malware: 'malware or a campaign',
  'Data Breach': 'a breach',
};

/** What severity and importance are judged by. */
export function signsOf(reports: Account[], outlets: number): Features {
  const shares = sharesOf(reports);
  const chances = categoryChances(reports);
  const [likeliest] = chances.keys();
  const flaw = +(likeliest === 'Vulnerability');
  const campaign = +(likeliest === 'Malware');
  const breach = +(likeliest === 'Data Breach');
  const harm = flaw + campaign + breach;

  const inTitle = (group: string): number => shares.get(`title ${group}`) ?? 0;
  const shareOf = (says: (report: Account) => boolean): number =>
    reports.filter(says).length / reports.length;
  // One outlet in four that says a thing counts for half.
  const said = (group: string): number =>
    Math.sqrt(shareOf(({ cues }) => cues.has(`title ${group}`) || cues.has(`text ${group}`)));

  const isCurrent = 1 - inTitle('lookBack');
  const exploited = isCurrent * Math.sqrt(shareOf(({ exploited }) => exploited));
  const alarm = isCurrent * Math.sqrt(shareOf(({ exploitedInTitle }) => exploitedInTitle));
  const deployed = inTitle('deployed') * (1 - inTitle('niche'));
  // A package that people trusted has been tampered with. One that was always bait has few users.
  const isSeized = Math.max(said('tampering'), Math.sqrt(inTitle('packages')) * said('seized'));
  // Reports of other malware recall such attacks in passing.
  const isInHeadline = ['tampering', 'seized', 'packages', 'malicious'].some(inTitle);
  const tampering = (1 - flaw) * +isInHeadline * isSeized * (1 - inTitle('bait'));
  const attention = Math.log2(Math.max(1, outlets));
  const isNarrow = inTitle('niche') >= 1 / 3 || (inTitle('spying') > 0.5 && !said('atScale'));
  const isTheNews = alarm > 0.5 || (exploited > 0.5 && inTitle('publicExploit') < 0.5);
  const isPlainAlarm = isTheNews && !isNarrow;

  const signs = {
    ...Object.fromEntries(CATEGORIES.map((category) => [category, chances.get(category) ?? 0])),
    evidence: Math.max(exploited, ...RISKS.map(said)),
    outlets: attention,
    outletsOnFlaw: flaw * attention,
    outletsOnBreach: breach * attention,
    exploited,
    alarm,
    exploitedPlainly: flaw * +isPlainAlarm,
    policyOutlets: (chances.get('Policy') ?? 0) * attention,
    exploitedFlaw: flaw * exploited,
    exploitedWidely: exploited * deployed,
    exploitedNiche: exploited * inTitle('niche'),
    exploitedToSpy: exploited * inTitle('spying'),
    widelyDeployed: flaw * deployed,
    zeroDay: harm * said('zeroDay'),
    calledCritical: flaw * said('calledCritical') * (1 - said('otherCritical')),
    criticalInTitle: flaw * inTitle('calledCritical') * (1 - inTitle('otherCritical')),
    remoteCode: flaw * said('remoteCode'),
    control: flaw * said('control'),
    root: flaw * said('root'),
    noLogin: flaw * said('noLogin'),
    publicExploit: flaw * said('publicExploit'),
    minor: flaw * inTitle('minor'),
    aiFlaw: flaw * inTitle('ai'),
    tampering,
    wideTampering: tampering * said('muchUsed'),
    packages: campaign * inTitle('packages'),
    onGateways: (campaign + breach) * inTitle('gateway'),
    onGatewaysOutlets: campaign * inTitle('gateway') * attention,
    bait: campaign * inTitle('bait'),
    agencyWarning: harm * said('agencyWarning'),
    atScale: (campaign + exploited * flaw) * said('atScale'),
    essential: (campaign + breach) * inTitle('essential'),
    largeBreach: breach * said('millions'),
    largeVictim: breach * said('household'),
    halted: breach * said('outage'),
    extorted: breach * said('ransomware'),
    tamperingOutlets: tampering * attention,
    exploitedInCampaign: campaign * exploited,
    shutDown: inTitle('shutDown'),
    urged: flaw * said('urged'),
    study: said('study'),
    prosecution: inTitle('prosecution'),
    protection: inTitle('protection'),
    technique: Math.max(said('technique'), said('couldBe')),
    leak: said('leak'),
    attackers: Math.max(said('attackers'), said('malicious')),
  };
  return new Map(Object.entries(signs).filter(([, value]) => value > 0));
}

export function severityOf(signs: Features): Severity {
  if (!signs.has('evidence')) return 'low';
  // That a flaw is being exploited is a fact, whether or not its product is known here.
  if (signs.has('exploitedPlainly')) return 'critical';

  const missed = STEPS.findIndex((step) => weigh(WEIGHTS.severity[step], signs) <= 0);
  return missed < 0 ? 'critical' : (STEPS[missed - 1] ?? 'low');
}

/** The weighed severity with its reasons, the heaviest first, and the scores that the reports give. */
export function findingsOf(reports: Account[], signs: Features, category: Category): Finding[] {
  const severity = severityOf(signs);
  const scores = reports.flatMap(({ title, content }) =>
    category === 'Vulnerability' ? cvssFindings(`${title}\n${content}`) : [],
  );
  if (severity === 'low') return scores;

  const subject: Finding = {
    kind: 'subject',
    severity,
    reason: SUBJECTS[category] ?? 'a risk to watch',
  };
  const reasons = reasonsFor(signs).map((found) => ({ ...found, severity }));
  const isExploitation = ({ kind }: Finding): boolean => kind === 'exploitation';

  // What did not lift a story above medium is no reason for its severity.
  if (severity === 'medium') return [...scores, subject];
  return [...reasons.filter(isExploitation), ...scores, ...reasons, subject];
}

function reasonsFor(signs: Features): Omit<Finding, 'severity'>[] {
  const outlets = Math.round(2 ** (signs.get('outlets') ?? 0));
  const reasons: typeof REASONS = {
    exploited: ['exploitation', wordingOfExploitation(signs)],
    ...REASONS,
    outlets: ['attention', `${NUMBER_WORDS[outlets] ?? outlets} outlets report it`],
  };

  const { high, critical } = WEIGHTS.severity;
  return Object.entries(reasons)
    .map(([name, [kind, reason]]) => {
      const value = signs.get(name) ?? 0;
      return {
        kind,
        reason,
        value,
        weight: value * ((high[name] ?? 0) + Math.max(0, critical[name] ?? 0)),
      };
    })
    .filter(({ value, weight }) => value >= 0.4 && weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .map(({ kind, reason }) => ({ kind, reason }));
}

function wordingOfExploitation(signs: Features): string {
  if (signs.has('shutDown')) return 'the maker tells customers to shut down';
  if (severityOf(signs) === 'critical') return 'reported as exploited';
  if (signs.has('exploitedNiche')) return 'reported as exploited, in a niche product';
  if (signs.has('exploitedToSpy')) return 'exploited against chosen targets';
  return signs.has('alarm') ? 'attackers exploit a flaw' : 'exploitation is mentioned in passing';
}
