// From what the reports say to how soon a reader has to act on it.
import type { Category, Severity } from '../../../lib/rating.ts';
import { attentionTo } from './attention.ts';
import { reportsExploitation, SHUT_DOWN } from './exploitation.ts';
import { type Finding, findingsIn, SUPPLY_CHAIN, ZERO_DAY } from './findings.ts';
import { isMuchUsed, reachOf } from './reach.ts';
import type { Reading } from './reading.ts';

export interface Account extends Reading {
  content: string;
  source: string;
  publishedAt: Date;
}

interface Story {
  reports: Account[];
  outlets: number;
  /** One a line. */
  titles: string;
  /** What enough of the reports say. */
  said: Finding[];
}

/** A count of victims below a hundred thousand. */
const FEW_VICTIMS =
  /(?<![\d,$])\d{1,2},\d{3}\+? (\w+ ){0,2}(people|users|customers|patients|individuals|employees)\b/i;

const ESSENTIAL_SERVICES = /\b(critical infrastructure|water|power grid|energy|telecoms?)\b/i;
const SPYING_WITH_OLD_FLAWS =
  /\b(n-days?|spy|espionage|APT\d*|\w+-(linked|aligned|nexus|backed))\b/i;
const AT_SCALE = /\b((mass|widespread)[- ]exploit|widely exploited|(hundreds|thousands) of)/i;

/** A contest, or a count of a year's flaws, speaks of exploitation and leaves nothing to patch today. */
const NO_ALARM =
  /\b(Pwn2Own|hacking (contest|competition)|(most|routinely) exploited|exploited (in the wild )?(last year|in (the first half of )?20\d\d$))\b/i;
const A_DEMONSTRATION = /\b(PoC|proof.of.concept|technical details)\b/i;

/** What counts depends on the kind of story: a zero-day that a court case recalls is no alarm. */
const RULES: Record<Category, (story: Story) => Finding[]> = {
  Vulnerability: ofAFlaw,
  Malware: ofACampaign,
  'Data Breach': ofABreach,
  // No other category fitted, and a missed alarm costs more than a false one.
  Security: (story) => [...exploitsInHeadline(story), ...withoutHarm(story)],
  Privacy: withoutHarm,
  Policy: withoutHarm,
};

export function findingsOf(reports: Account[], category: Category): Finding[] {
  return RULES[category]({
    reports,
    outlets: new Set(reports.map(({ source }) => source)).size,
    titles: reports.map(({ title }) => title).join('\n'),
    said: corroborated(reports),
  });
}

function ofAFlaw(story: Story): Finding[] {
  const { reports, outlets } = story;
  // Ways to trick an AI agent draw many reports and strong words, and seldom leave anything to patch.
  const isOfAnAgent = shareOf(reports, ({ cues }) => cues.has('title ai')) >= 0.5;
  const isOfAProduct = !isOfAnAgent && reports.some(({ cues }) => cues.has('title flaw'));
  const isNoticed = outlets > 1 || reachOf(reports) === 'wide';

  return [
    ...only(story, 'exploitation').map((found) => exploitedFlaw(found, story)),
    ...only(story, 'cvss'),
    ...only(story, 'flaw').map((found) =>
      isOfAnAgent && found !== ZERO_DAY ? as('medium', found) : found,
    ),
    ...only(story, 'effect').map((found) =>
      isNoticed && !isOfAnAgent ? found : as('medium', found),
    ),
    { kind: 'subject', severity: 'medium', reason: 'a flaw' },
    ...attentionTo(reports, isOfAProduct ? 3 : 5),
  ];
}

function ofACampaign(story: Story): Finding[] {
  const { reports, outlets, titles } = story;
  const hitsServices = outlets > 1 && ESSENTIAL_SERVICES.test(titles);

  return [
    ...only(story, 'campaign').flatMap((found) =>
      found === SUPPLY_CHAIN ? supplyChain(reports) : found,
    ),
    ...exploitsInHeadline(story),
    ...highIf(hitsServices, 'attack', 'attacks on essential services'),
    { kind: 'subject', severity: 'medium', reason: 'malware or a campaign' },
    ...attentionTo(reports, 5),
  ];
}

function ofABreach(story: Story): Finding[] {
  const isMajor = story.outlets > 2 && !FEW_VICTIMS.test(story.titles);

  return [
    ...exploitsInHeadline(story),
    ...only(story, 'breach', 'attack', 'campaign'),
    ...highIf(isMajor, 'subject', 'a breach that several outlets report'),
    { kind: 'subject', severity: 'medium', reason: 'a breach' },
    ...attentionTo(story.reports, 5),
  ];
}

function withoutHarm({ reports }: Story): Finding[] {
  return attentionTo(reports).map((found) => as('low', found));
}

/** Critical where the exploitation is the news, and may hit any of many readers. */
function exploitedFlaw(found: Finding, { reports, said, titles }: Story): Finding {
  const high = (reason: string): Finding => ({ ...found, severity: 'high', reason });

  if (shareOf(reports, ({ title }) => NO_ALARM.test(title)) >= 0.5)
    return { ...found, severity: 'medium', reason: 'a contest or a look back' };

  const isTheNews =
    reports.some(({ title }) => reportsExploitation(title)) ||
    shareOf(
      reports,
      ({ title, opening }) =>
        !A_DEMONSTRATION.test(title) && reportsExploitation(`${title}\n${opening}`),
    ) >=
      1 / 3;
  if (!isTheNews) return high('exploitation is mentioned in passing');
  if (SHUT_DOWN.test(titles) && !/exploit/i.test(titles))
    return { ...found, reason: 'the maker tells customers to shut down' };
  if (reachOf(reports) === 'niche') return high('reported as exploited, in a niche product');

  const spying = shareOf(reports, ({ title }) => SPYING_WITH_OLD_FLAWS.test(title));
  const isAtScale = reports.some(({ title, opening }) => AT_SCALE.test(`${title}\n${opening}`));
  return spying > 0.5 && !isAtScale && !said.includes(ZERO_DAY)
    ? high('exploited against chosen targets')
    : found;
}

/** In a story of another kind, a flaw is an alarm only where it is new and in something widely used. */
function exploitsInHeadline({ reports, said }: Story): Finding[] {
  if (!reports.some(({ title }) => reportsExploitation(title))) return [];

  return said.includes(ZERO_DAY) && reachOf(reports) === 'wide'
    ? [{ kind: 'exploitation', severity: 'critical', reason: 'attackers exploit a zero-day' }]
    : [{ kind: 'exploitation', severity: 'high', reason: 'attackers exploit a flaw' }];
}

function supplyChain(reports: Account[]): Finding[] {
  // Reports of other malware recall such attacks in passing.
  if (!reports.some(({ cues }) => cues.has('title malicious') || cues.has('title packages')))
    return [];

  const isNiche = reachOf(reports) === 'niche';
  const isWide = reports.some(({ title, opening }) => isMuchUsed(`${title}\n${opening}`, isNiche));
  const reason = 'a supply-chain attack on something widely used';
  return [isWide ? { ...SUPPLY_CHAIN, severity: 'critical', reason } : SUPPLY_CHAIN];
}

/** Scores and exploitation are facts that one outlet may be alone to know. A phrase may be an aside. */
function corroborated(reports: Account[]): Finding[] {
  const findings = reports.flatMap(({ title, opening, content }) =>
    findingsIn(title, opening, content),
  );
  const claims = Map.groupBy(findings, ({ reason }) => reason);

  return [...claims.values()].flatMap(([found, ...echoes]) => {
    const isAFact = found?.kind === 'cvss' || found?.kind === 'exploitation';
    return found && (isAFact || echoes.length + 1 >= reports.length / 3) ? found : [];
  });
}

function only({ said }: Story, ...kinds: Finding['kind'][]): Finding[] {
  return said.filter(({ kind }) => kinds.includes(kind));
}

function as(severity: Severity, finding: Finding): Finding {
  return { ...finding, severity };
}

function highIf(applies: boolean, kind: Finding['kind'], reason: string): Finding[] {
  return applies ? [{ kind, severity: 'high', reason }] : [];
}

function shareOf<Item>(items: Item[], counts: (item: Item) => boolean): number {
  return items.filter(counts).length / items.length;
}
