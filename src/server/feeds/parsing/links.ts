import { tidy } from './plain-text.ts';

const MAX_LENGTH = 2048;

/** The absolute address if it is http(s). Without a `base`, it must be absolute already. */
export function webLink(address: string | undefined, base?: string): string | null {
  // Inside CDATA, templates escape the ampersand all the same.
  const written = tidy(address ?? '')
    .replaceAll('&amp;', '&')
    .replace(/^(?=www\.[\w-]+\.\w)/, 'https://');
  const url = written ? URL.parse(written, base) : null;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') return null;

  // A relative link would inherit the login in a private feed's address, and be published with it.
  url.username = '';
  url.password = '';
  if (written.startsWith('#')) url.search = '';
  return url.href.length <= MAX_LENGTH ? url.href : null;
}

/** What software and people write where there is no address: alone, or in the place of a host. */
const NO_VALUE =
  /^(https?:\/*)?(n[/.]?a\.?|nan|null|nil|none|undefined|unknown|missing|true|false|tb[ad]|todo|empty|x{3,}|(no[-_]?)?(link|url)|[\W0_]*)\/?$/i;
const TEMPLATE_VARIABLE = /\{\{|\$\{|<[%?]|^[[{%$<].*[\]}%$>]$/;
const WORDS = /^[^/ ]+ [^/]*$/;

/** As `webLink`, but a placeholder is not taken for a relative address. */
export function itemLink(address: string | undefined, base?: string): string | null {
  const written = tidy(address ?? '').slice(0, MAX_LENGTH + 1);
  const isPlaceholder =
    NO_VALUE.test(written) || TEMPLATE_VARIABLE.test(written) || WORDS.test(written);
  return isPlaceholder ? null : webLink(written, base);
}
