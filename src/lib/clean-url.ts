import { unwrapLink } from './unwrap-link.ts';

const TRACKING_PREFIX =
  /^(utm_|mtm_|pk_(campaign|kwd|source|medium|content)|_hs|__hs|hsa_|at_(medium|campaign)|oly_|vs_(f|cat|type|p|k)$|elq(Track|aid|at$|Campaign)|mc_tc|_kx$|sfmc_|pi_campaign_id)/i;

/** Only names that never select content: `ref`, `source` and `id` often do. */
const TRACKING_NAMES = new Set(
  `fbclid gclid gclsrc dclid gbraid wbraid msclkid twclid ttclid yclid igshid li_fat_id mc_cid mc_eid
   mkt_tok _ga _gl hsctatracking vero_id vero_conv ck_subscriber_id _bhlid ref_src ref_url cmpid ocid
   ncid sc_cid s_cid wt.mc_id wt_mc xtor ftag guccounter srsltid`.split(/\s+/),
);

function nameOf(parameter: string): string {
  return parameter.split('=', 1)[0] ?? '';
}

function isTracking(parameter: string): boolean {
  // `amp;` is what remains of an ampersand that was escaped twice.
  const name = nameOf(parameter).toLowerCase().replace(/^amp;/, '');
  return TRACKING_PREFIX.test(name) || TRACKING_NAMES.has(name);
}

function split(url: string): { base: string; parameters: string[]; fragment: string } {
  const [, base = '', query, fragment = ''] = /^([^?#]*)(?:\?([^#]*))?(.*)$/s.exec(url) ?? [];
  return { base, parameters: query?.split('&') ?? [], fragment };
}

/** The names of the address's parameters that only track the reader. */
export function trackingParameters(url: string): string[] {
  return [...new Set(split(url).parameters.filter(isTracking).map(nameOf))];
}

/** The address without a wrapper or tracking parameters. All else stays exactly as it was written. */
export function cleanUrl(address: string): string {
  const url = unwrapLink(address);
  const { base, parameters, fragment } = split(url);
  if (!parameters.some(isTracking)) return url;

  const query = parameters.filter((parameter) => parameter && !isTracking(parameter)).join('&');
  return `${base}${query && `?${query}`}${fragment}`;
}
