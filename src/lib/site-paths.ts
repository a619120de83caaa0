/** The first part of each path that the site has a page at. `/admin` has to stay a 404. */
const PAGES = [
  ...['_astro', '404', 'admin', 'api', 'archive', 'cve', 'index', 'news', 'newsletter'],
  ...['p', 'search', 'shell', 'stack'],
];

/** The site has no page at these, only below or beside them. */
const KEPT_FREE = ['media', 'preview', 'share', 'subjects'];

/** The legal texts. A page at one of these takes the place of the built-in text. */
export const LEGAL_SLUGS = ['privacy', 'terms'];

export function isSitePath(name: string): boolean {
  const lower = name.toLowerCase();
  return hidesSitePage(lower) || KEPT_FREE.includes(lower);
}

/** Whether a portal at this name would take a page's place. An installation may be at `/Subject`. */
export function hidesSitePage(name: string): boolean {
  return name === 'subject' || [...PAGES, ...LEGAL_SLUGS].includes(name.toLowerCase());
}
