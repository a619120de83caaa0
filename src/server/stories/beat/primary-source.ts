import type { PrimarySource } from '../../../contract/desk.ts';
import { publisherOf } from '../grouping/publisher-of.ts';
import type { Report } from '../reports.ts';

const AGENCY =
  /(^|\.)(gov|mil|(gov|gouv|govt|go|gc|bund|europa)\.[a-z]{2}|(\w+-)?(cert|csirt|ncsc|jpcert)(-\w+)?\.[a-z.]+)$/;

/** The teams that publish their own findings, by their hosts, and what the press calls them. */
const RESEARCHERS: Record<string, string> = {
  'talosintelligence.com': 'talos',
  'unit42.paloaltonetworks.com': 'unit ?42',
  'securelist.com': 'kaspersky',
  'welivesecurity.com': 'eset',
  'research.checkpoint.com': 'check point',
  'cloud.google.com': 'google|mandiant',
  'googleprojectzero.blogspot.com': 'project zero',
  'projectzero.google': 'project zero',
  'microsoft.com': 'microsoft',
  'sentinelone.com': 'sentinel(one|labs)',
  'crowdstrike.com': 'crowdstrike',
  'trendmicro.com': 'trend micro',
  'zerodayinitiative.com': 'zdi|zero day initiative',
  'proofpoint.com': 'proofpoint',
  'sophos.com': 'sophos',
  'rapid7.com': 'rapid7',
  'qualys.com': 'qualys',
  'huntress.com': 'huntress',
  'volexity.com': 'volexity',
  'watchtowr.com': 'watchtowr',
  'horizon3.ai': 'horizon3',
  'greynoise.io': 'greynoise',
  'wiz.io': 'wiz',
  'socket.dev': 'socket',
  'stepsecurity.io': 'stepsecurity',
  'trailofbits.com': 'trail of bits',
  'portswigger.net': 'portswigger',
  'citizenlab.ca': 'citizen lab',
  'thedfirreport.com': 'dfir report',
};

const OPENING = 600;

/** The report of whoever the story comes from, as against those who write about it. */
export function primarySourceOf(reports: Report[]): PrimarySource | null {
  const found = reports.flatMap((report) => {
    const kind = report.link && kindOf(report, reports);
    return kind ? { name: report.source, url: report.link ?? '', kind } : [];
  });
  return found.find(({ kind }) => kind !== 'agency') ?? found[0] ?? null;
}

function kindOf(report: Report, reports: Report[]): PrimarySource['kind'] | null {
  const host = publisherOf(report).toLowerCase();
  if (AGENCY.test(host)) return 'agency';

  const others = reports.filter((other) => publisherOf(other) !== host);
  if (isVendorOf(host, report, others)) return 'vendor';

  const team = Object.keys(RESEARCHERS).find((known) => `.${host}`.endsWith(`.${known}`));
  if (!team) return null;

  // They also comment on what others found. Then nobody credits them.
  const credit = new RegExp(`\\b(${RESEARCHERS[team]})\\b`, 'i');
  const isCredited = others.some(({ title, content }) =>
    credit.test(`${title} ${content.slice(0, OPENING)}`),
  );
  return others.length === 0 || isCredited ? 'researchers' : null;
}

/** The site's owner is named in headlines about a flaw or a breach, or it is their security site. */
function isVendorOf(host: string, report: Report, others: Report[]): boolean {
  if (/\b(psirt|msrc|fortiguard|cloudapps\.cisco)\b/.test(host)) return true;

  const [, owner] = /([a-z\d]{3,})(\.com?)?\.[a-z]+$/.exec(host) ?? [];
  if (
    !owner ||
    !/\b(vulnerab|flaw|cve-|advisory|patch|security update|incident|breach)/i.test(report.title)
  ) {
    return false;
  }

  // An outlet signs its own headlines, so only the others' count, or else an advisory's address.
  const name = new RegExp(`\\b${owner}\\b`, 'i');
  return others.length > 0
    ? others.some(({ title }) => name.test(title))
    : name.test(report.title) && /advisor|bulletin/i.test(report.link ?? '');
}
