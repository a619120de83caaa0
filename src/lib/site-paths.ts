/** The first part of each of the site's own paths. `/admin` has to stay a 404. */
const OWN = [
  ...['_astro', '404', 'admin', 'api', 'archive', 'cve', 'index', 'media', 'news', 'newsletter'],
  ...['p', 'preview', 'search', 'share', 'shell', 'subject', 'subjects'],
];

/** The legal texts. A page at one of these takes the place of the built-in text. */
export const LEGAL_SLUGS = ['privacy', 'terms'];

export function isSitePath(name: string): boolean {
  return [...OWN, ...LEGAL_SLUGS].includes(name.toLowerCase());
}
