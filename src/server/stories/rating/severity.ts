// From what the reports say to how soon a reader has to act on it.
import { DAY } from '../../../lib/dates.ts';
import type { Category } from '../../../lib/rating.ts';
import { reportsExploitation } from './exploitation.ts';
import { type Finding, findingsIn, SUPPLY_CHAIN } from './findings.ts';
import { isMuchDownloaded, reachOf } from './reach.ts';
import type { Reading } from './reading.ts';

export interface Account extends Reading {
  content: string;
  source: string;
  publishedAt: Date;
}

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');

/** A count of victims below a hundred thousand. */
const FEW_VICTIMS =
  /(?<![\d,$])\d{1,2},\d{3}\+? (\w+ ){0,2}(people|users|customers|patients|individuals|employees)\b/i;

const ESSENTIAL_SERVICES = /\b(critical infrastructure|water|power grid|energy|telecoms?)\b/i;

/** What counts depends on the kind of story: a zero-day that a court case recalls is no alarm. */
export function findingsOf(reports: Account[], category: Category): Finding[] {
  const said = Map.groupBy(corroborated(reports), ({ kind }) => kind);
  const only = (...kinds: Finding['kind'][]): Finding[] =>
    kinds.flatMap((kind) => said.get(kind) ?? []);
  const outlets = new Set(reports.map(({ source }) => source)).size;
  const titles = reports.map(({ title }) => title).join('\n');
  const exploitsInHeadline = (): Finding[] =>
    highIf(
      reports.some(({ title }) => reportsExploitation(title)),
      'exploitation',
      'attackers exploit a flaw',
    );

  switch (category) {
    case 'Vulnerability': {
      const reach = reachOf(reports);
      const isNoticed = reach === 'wide' || outlets > 1;
      const isInAProduct = reports.some(
        ({ cues }) => cues.has('title flaw') && !cues.has('title ai'),
      );
      return [
        ...only('exploitation').flatMap((found) =>
          exploitedFlaw(found, reports, reach !== 'niche'),
        ),
        ...only('cvss', 'flaw'),
        ...only('effect').map(
          (found): Finding => (isNoticed ? found : { ...found, severity: 'medium' }),
        ),
        subject('a flaw'),
        ...attentionTo(reports, isInAProduct ? 3 : 5),
      ];
    }
    case 'Malware':
      return [
        ...only('campaign').map((found) => (found === SUPPLY_CHAIN ? supplyChain(reports) : found)),
        ...exploitsInHeadline(),
        ...highIf(
          outlets > 1 && ESSENTIAL_SERVICES.test(titles),
          'attack',
          'attacks on essential services',
        ),
        subject('malware or a campaign'),
        ...attentionTo(reports, 4),
      ];
    case 'Data Breach':
      return [
        ...exploitsInHeadline(),
        ...only('breach', 'attack', 'campaign'),
        ...highIf(
          outlets > 2 && !FEW_VICTIMS.test(titles),
          'subject',
          'a breach that several outlets report',
        ),
        subject('a breach'),
        ...attentionTo(reports, 5),
      ];
    default:
      return [
        // The category may be wrong, and a missed alarm costs more than a false one.
        ...(category === 'Security' ? exploitsInHeadline() : []),
        ...attentionTo(reports).map((found): Finding => ({ ...found, severity: 'low' })),
      ];
  }
}

function subject(reason: string): Finding {
  return { kind: 'subject', severity: 'medium', reason };
}

function highIf(applies: boolean, kind: Finding['kind'], reason: string): Finding[] {
  return applies ? [{ kind, severity: 'high', reason }] : [];
}

/** Scores and exploitation are facts that one outlet may be alone to know. A phrase may be an aside. */
function corroborated(reports: Account[]): Finding[] {
  const findings = reports.flatMap(({ title, opening, content }) =>
    findingsIn(title, opening, content),
  );

  return [...Map.groupBy(findings, ({ reason }) => reason).values()].flatMap((same) =>
    same.slice(0, 1).filter(({ kind }) => {
      return kind === 'cvss' || kind === 'exploitation' || same.length >= reports.length / 3;
    }),
  );
}

/** Critical where the exploitation is the news, unless few readers can be running the product. */
function exploitedFlaw(found: Finding, reports: Account[], isWidelyUsed: boolean): Finding[] {
  const saying = reports.filter(({ title, opening }) =>
    reportsExploitation(`${title}\n${opening}`),
  );
  const isTheNews =
    saying.some(({ title }) => reportsExploitation(title)) || saying.length >= reports.length / 3;
  if (isTheNews && isWidelyUsed) return [found];

  const reason = isTheNews
    ? 'reported as exploited, in a niche product'
    : 'a few reports mention exploitation';
  return [{ ...found, severity: 'high', reason }];
}

function supplyChain(reports: Account[]): Finding {
  return reports.some(({ title, opening }) => isMuchDownloaded(`${title}\n${opening}`))
    ? {
        ...SUPPLY_CHAIN,
        severity: 'critical',
        reason: 'a supply-chain attack on something widely used',
      }
    : SUPPLY_CHAIN;
}

function attentionTo(reports: Account[], many = Number.POSITIVE_INFINITY): Finding[] {
  const firstReports = [...Map.groupBy(reports, ({ source }) => source).values()];
  const times = firstReports.map((own) => Math.min(...own.map(({ publishedAt }) => +publishedAt)));
  const inADay = Math.max(
    0,
    ...times.map((start) => times.filter((time) => time >= start && time <= start + DAY).length),
  );
  if (inADay < 3) return [];

  const reason = `${NUMBER_WORDS[inADay] ?? inADay} outlets in a day`;
  return [{ kind: 'attention', severity: inADay >= many ? 'high' : 'medium', reason }];
}
