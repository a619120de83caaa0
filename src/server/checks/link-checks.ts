import type { Check } from '../../contract/checks.ts';
import { cleanUrl, trackingParameters } from '../../lib/clean-url.ts';
import { defangedHosts } from '../../lib/defang.ts';
import { distinctBy } from '../../lib/lists.ts';
import type { Services } from '../platform/services.ts';
import { type Field, warning } from './fields.ts';
import { type Probe, probeLinks } from './probe-links.ts';

interface Use {
  url: string;
  field: Field;
}

const SKIPPED: Probe = { state: 'unchecked', reason: 'It has not been fetched yet.' };

export async function checkLinks(
  services: Services,
  fields: Field[],
  fetchLinks: boolean,
): Promise<Check[]> {
  const uses = fields.flatMap((field) => field.links.map((url) => ({ url, field })));
  // A sponsor's links are theirs: they repeat, and their parameters are how they measure us.
  const own = uses.filter(({ field }) => !field.isSponsored);
  // A quotation names its source, though its story has done so too.
  const cited = own.filter(({ url, field }) => !field.credited.includes(url));
  const firstUses = distinctBy(uses, ({ url }) => url);

  const defanged = defangedHosts(fields.map(({ text }) => text).join('\n')).map(bareHost);
  const isDefanged = (url: URL | string): boolean => {
    const host = bareHost(new URL(url).hostname);
    return defanged.some((name) => host === name || host.endsWith(`.${name}`));
  };

  const harmless = firstUses.filter(({ url }) => !isDefanged(url));
  const probes = fetchLinks
    ? await probeLinks(
        services,
        harmless.map(({ url }) => url),
        isDefanged,
      )
    : undefined;

  return [
    ...uses.filter(({ url }) => isDefanged(url)).map(liveLinkWarning),
    ...harmless.flatMap((use) => probeWarning(use, probes?.get(use.url) ?? SKIPPED)),
    ...distinctBy(own, ({ url }) => url).flatMap(trackingWarning),
    ...[...Map.groupBy(cited, ({ url }) => pageOf(url)).values()].flatMap(repeatWarning),
  ];
}

function bareHost(host: string): string {
  return host.replace(/^www\.(?=.+\.)|\.$/g, '');
}

/** Equal for two spellings of one address. */
function pageOf(url: string): string {
  const { hostname, port, pathname, search, hash } = new URL(cleanUrl(url));
  return `${bareHost(hostname)}:${port}${pathname.replace(/\/$/, '')}${search}${hash}`;
}

function liveLinkWarning({ url, field }: Use): Check {
  const message = `A live link in ${field.name} leads to ${new URL(url).hostname}, which the issue elsewhere writes defanged: ${url}`;
  return warning('LIVE_LINK_TO_DEFANGED_HOST', message, field, url);
}

function probeWarning({ url, field }: Use, probe: Probe): Check[] {
  if (probe.state === 'alive') return [];

  const link = `The link to ${url} in ${field.name}`;
  return probe.state === 'dead'
    ? [warning('DEAD_LINK', `${link} is dead. ${probe.reason}`, field, url)]
    : [warning('UNCHECKED_LINK', `${link} could not be checked. ${probe.reason}`, field, url)];
}

function trackingWarning({ url, field }: Use): Check[] {
  const names = trackingParameters(url).join(', ');
  const message = `A link in ${field.name} has tracking parameters (${names}). Without them it is ${cleanUrl(url)}`;
  return names ? [warning('TRACKING_PARAMETERS', message, field, url)] : [];
}

function repeatWarning(uses: Use[]): Check[] {
  const [, second] = uses;
  if (!second) return [];

  const places = new Intl.ListFormat('en').format(new Set(uses.map(({ field }) => field.name)));
  const message = `The link to ${second.url} is repeated: it stands ${uses.length} times, in ${places}.`;
  return [warning('REPEATED_LINK', message, second.field, second.url)];
}
