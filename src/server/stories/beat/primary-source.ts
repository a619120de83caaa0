import type { PrimarySource } from '../../../contract/desk.ts';
import { addressKey, hostOf } from '../../../lib/urls.ts';
import { publisherOf } from '../grouping/publisher-of.ts';
import type { Report } from '../reports.ts';
import { type Citing, citedSourceOf, spellingsOf } from './cited-source.ts';
import { ownerOf } from './sites.ts';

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

const ADVISORY_PAGE =
  /advisor|bulletin|psirt|msrc|support|changelog|release|errata|\/vulnerabilit/i;

/** Whoever the story comes from, as against those who write about it: one of its reports, or a page that they cite. */
export function primarySourceOf(reports: Report[], citing: Citing[] = []): PrimarySource | null {
  const found = reports.flatMap((report) => {
    const kind = report.link && kindOf(report, reports);
    return kind ? { name: report.source, url: report.link ?? '', kind } : [];
  });

  // An agency often only passes on a vendor's advisory.
  const origin = found.find(({ kind }) => kind !== 'agency');
  if (origin) return origin;

  // What else it links to is further reading.
  const cited = citedSource(reports, citing);
  const isAgencyAlone = citing.every(({ report }) => found.some(({ url }) => url === report.link));
  const isNamed = reports.some(({ title }) => cited && title.includes(cited.name));
  return (isAgencyAlone && !isNamed ? undefined : cited) ?? found[0] ?? null;
}

function citedSource(reports: Report[], citing: Citing[]): PrimarySource | undefined {
  const url = citedSourceOf(citing, reports);
  if (!url) return undefined;

  const host = hostOf(url.href);
  const owner = ownerOf(host);
  const text = citing.map(({ article }) => article.markdown).join('\n');
  const team = teamOf(host);
  const own = reports.find(({ link }) => link && addressKey(link) === addressKey(url.href));

  const isVendor =
    ADVISORY_PAGE.test(host + url.pathname) ||
    (!team && reports.some(({ title }) => spellingsOf(owner, title).length > 0));
  const teamName = team && new RegExp(`\\b(${RESEARCHERS[team]})\\b(?![./])`, 'i').exec(text)?.[0];

  return {
    name: own?.source ?? teamName ?? spellingsOf(owner, text)[0] ?? host,
    url: own?.link ?? url.href,
    kind: AGENCY.test(host) ? 'agency' : isVendor ? 'vendor' : 'researchers',
  };
}

function teamOf(host: string): string | undefined {
  return Object.keys(RESEARCHERS).find((known) => `.${host}`.endsWith(`.${known}`));
}

function kindOf(report: Report, reports: Report[]): PrimarySource['kind'] | null {
  const host = publisherOf(report).toLowerCase();
  if (AGENCY.test(host)) return 'agency';

  const others = reports.filter((other) => publisherOf(other) !== host);
  if (isVendorOf(host, report, others)) return 'vendor';

  const team = teamOf(host);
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
