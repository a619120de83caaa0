import { distinctBy } from '../lib/lists.ts';
import { LEGAL_SLUGS } from '../lib/site-paths.ts';
import { isWebUrl } from '../lib/urls.ts';
import type { PublishedPage } from './page.ts';
import type { SiteLink, SiteSettings } from './site.ts';

type ListedPage = Pick<PublishedPage, 'slug' | 'title' | 'inFooter'>;

export function headerLinks(site: SiteSettings): SiteLink[] {
  return [
    { url: '/', label: 'Newsletter' },
    { url: '/archive', label: 'Archive' },
    { url: '/news', label: 'News Feed' },
    { url: '/cve', label: 'CVEs' },
    { url: '/stack', label: 'My Stack' },
    ...site.headerLinks,
  ];
}

/** The footer's links under their headings. */
export function footerColumns(site: SiteSettings, pages: ListedPage[]): [string, SiteLink[]][] {
  const titleOf = (slug: string): string | undefined =>
    pages.find((page) => page.slug === slug)?.title;

  const listed = pages
    .filter(({ slug, inFooter }) => inFooter && !LEGAL_SLUGS.includes(slug))
    .map(({ slug, title }) => ({ url: `/${slug}`, label: title }));

  const columns = {
    Read: [
      { url: '/', label: 'Latest Issue' },
      { url: '/archive', label: 'Archive' },
      { url: '/news', label: 'News Feed' },
      { url: '/cve', label: 'CVE Index' },
      { url: '/subject', label: 'Subjects' },
    ],
    Follow: [
      { url: '/#subscribe', label: 'Subscribe' },
      ...profileLinks(site, 'Professional Network'),
      { url: '/rss.xml', label: 'RSS: Issues' },
      { url: '/news.xml', label: 'RSS: News' },
    ],
    More: distinctBy([...listed, ...site.footerLinks], ({ url }) => url),
    Legal: [
      { url: '/privacy', label: titleOf('privacy') ?? 'Privacy Policy' },
      { url: '/terms', label: titleOf('terms') ?? 'Terms and Conditions' },
    ],
  };
  return Object.entries(columns).filter(([, links]) => links.length > 0);
}

/** The publication's pages elsewhere. The professional network need not be LinkedIn. */
export function profileLinks(site: SiteSettings, networkLabel: string): SiteLink[] {
  return [
    { label: networkLabel, url: site.networkUrl },
    { label: 'Mastodon', url: site.mastodonUrl },
    { label: 'Bluesky', url: site.blueskyUrl },
  ].filter(({ url }) => url);
}

/** A link to another site opens in a new tab. Mastodon verifies a profile by its `rel="me"`. */
export function linkAttributes(
  url: string,
  site?: SiteSettings,
): { href: string; target?: string; rel?: string } {
  const rel = `${url === site?.mastodonUrl ? 'me ' : ''}noopener noreferrer`;
  return isWebUrl(url) ? { href: url, target: '_blank', rel } : { href: url };
}
