// Mail filters and platforms wrap links in addresses of their own, which often name the recipient.

type Unwrap = (url: URL) => string | null | undefined;

const parameter =
  (...names: string[]): Unwrap =>
  ({ searchParams }) =>
    names.map((name) => searchParams.get(name)).find(Boolean);

/** No server takes a longer address, and each wrapper within one has all of it read again. */
const LONGEST_WRAPPER = 16_000;

/** By host and path. */
const WRAPPERS: [RegExp, Unwrap][] = [
  [/(^|\.)safelinks\.protection\.(outlook\.(com|cn)|office365\.us|apps\.mil)\//, parameter('url')],
  [
    /^[\w.]{0,30}teams[\w.]*\.(office\.net|microsoft)\/evergreen-assets\/safelinks\//,
    parameter('url'),
  ],
  [/^urldefense(\.proofpoint)?\.(com|us)\/v1\//, parameter('u')],
  [/^urldefense(\.proofpoint)?\.(com|us)\/v2\//, proofpointV2],
  [/^urldefense(\.proofpoint)?\.(com|us)\/v3\//, proofpointV3],
  [/^linkprotect\.cudasvc\.com\/url$/, parameter('a')],
  [/^secure-web\.cisco\.com\//, ({ pathname }) => decodeURIComponent(pathname.split('/')[2] ?? '')],
  [/^[\w.-]+\.trendmicro\.com\/wis\/clicktime\//, parameter('url')],
  [/^protect2\.fireeye\.com\//, parameter('u')],
  [/^[\w-]+\.protection\.sophos\.com\//, sophos],
  [/^(www\.)?google\.(com?\.)?[a-z]{2,3}\/url$/, parameter('q', 'url')],
  [/^lm?\.(facebook|instagram|messenger|threads)\.(com|net)\//, parameter('u')],
  [/^(www\.)?linkedin\.com\/(redir\/|safety\/go)/, parameter('url')],
  [/^(www\.)?youtube\.com\/redirect$/, parameter('q')],
  [/^(slack-redir\.net|out\.reddit\.com)\//, parameter('url')],
];

/** The address that a wrapper leads to, through any number of them. Any other comes back as it is. */
export function unwrapLink(address: string): string {
  if (address.length > LONGEST_WRAPPER || !/^https?:/i.test(address)) return address;

  try {
    const url = new URL(address);
    const [, unwrap] = WRAPPERS.find(([place]) => place.test(url.hostname + url.pathname)) ?? [];
    const target = unwrap?.(url)?.trim().replaceAll(' ', '%20') ?? '';
    return /^https?:\/\/\S+$/i.test(target) && URL.canParse(target) ? unwrapLink(target) : address;
  } catch {
    // Not an address, or one whose target can't be decoded.
    return address;
  }
}

function proofpointV2({ searchParams }: URL): string {
  return decodeURIComponent(searchParams.get('u')?.replaceAll('-', '%').replaceAll('_', '/') ?? '');
}

const BASE_64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** `*` stands for a character from the list at the end, and `**A` for two, `**B` for three and so on. */
function proofpointV3({ href }: URL): string {
  const [, target = '', list = ''] = /\/v3\/__(.+?)__;([^!]*)!/.exec(href) ?? [];
  const bytes = [...fromBase64(list)];

  return target
    .replace(/\*(?:\*(.))?/g, (_, run: string | undefined) =>
      bytes
        .splice(0, run ? BASE_64.indexOf(run) + 2 : 1)
        .map((byte) => (byte > '~' ? `%${byte.charCodeAt(0).toString(16).toUpperCase()}` : byte))
        .join(''),
    )
    .replace(/^(https?:)\/(?!\/)/, '$1//');
}

function sophos({ searchParams }: URL): string {
  return fromBase64(searchParams.get('u') ?? '');
}

function fromBase64(text: string): string {
  return atob(text.replaceAll('-', '+').replaceAll('_', '/'));
}
