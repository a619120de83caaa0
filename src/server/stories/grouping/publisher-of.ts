/** Who published a report, as far as it tells itself: the host of its link, without `www.`. */
export function publisherOf({ link, title }: { link: string | null; title: string }): string {
  const { hostname = '' } = URL.parse(link ?? '') ?? {};
  const host = hostname.startsWith('www.') ? hostname.slice(4) : hostname;

  // Google News hides the address, and ends the headline with the outlet's name.
  return host === 'news.google.com' ? (/.* - (.+)/.exec(title)?.[1] ?? host) : host;
}
