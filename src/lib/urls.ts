function schemeOf(url: string): string | undefined {
  try {
    return new URL(url).protocol;
  } catch {
    return undefined;
  }
}

export function isWebUrl(url: string): boolean {
  return /^https?:\/\/[^\p{Cc}]+$/iu.test(url) && schemeOf(url) !== undefined;
}

/** The address if it is http, https or mailto, and so safe in an href. */
export function safeUrl(url: string | null | undefined): string | undefined {
  const trimmed = url?.trim() ?? '';
  return isWebUrl(trimmed) || schemeOf(trimmed) === 'mailto:' ? trimmed : undefined;
}

export function issuePath(slug: string, anchor = ''): string {
  return `/newsletter/${slug}${anchor && `#${anchor}`}`;
}

export function cvePath(cveId: string): string {
  return `/cve/${cveId}`;
}

/** Equal for addresses that differ only in scheme, `www.`, the host's case or a final slash. */
export function addressKey(address: string): string {
  const url = URL.parse(address);
  if (!url) return address;

  const path = url.pathname.replace(/\/$/, '');
  return url.host.replace(/^www\./, '') + path + url.search + url.hash;
}

/** What a link is called when it has no name. */
export function hostOf(url: string): string {
  return URL.canParse(url) ? new URL(url).hostname.replace(/^www\./, '') : '';
}
