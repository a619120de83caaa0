import { isPlaceholderAddress } from '../lib/placeholders.ts';
import type { SiteLink, SiteSettings } from './site.ts';

/** The site's addresses that would lead a reader nowhere, each with words to name it by. */
export function sitePlaceholders(site: SiteSettings): SiteLink[] {
  const links = [...site.headerLinks, ...site.footerLinks];

  return [
    { label: 'the Subscribe address', url: site.subscribeUrl },
    { label: 'the contact e-mail', url: site.contactEmail },
    { label: 'the network address', url: site.networkUrl },
    ...links.map(({ label, url }) => ({ label: `the link “${label}”`, url })),
  ].filter(({ url }) => isPlaceholderAddress(url));
}
