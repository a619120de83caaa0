import { isPlaceholderAddress } from '../lib/placeholders.ts';
import { DEFAULT_SITE, type SiteSettings } from './site.ts';

const ADDRESSES = {
  subscribeUrl: 'the Subscribe address',
  contactEmail: 'the contact e-mail',
  networkUrl: 'the network address',
} as const;

export interface SitePlaceholder {
  setting: keyof SiteSettings;
  /** Such as `the Subscribe address`. */
  label: string;
  value: string;
}

/** The settings that readers would see, and that nobody has filled in. */
export function sitePlaceholders(site: SiteSettings): SitePlaceholder[] {
  const names = Object.keys(ADDRESSES) as (keyof typeof ADDRESSES)[];

  const addresses: SitePlaceholder[] = [
    ...names.map((setting) => ({ setting, label: ADDRESSES[setting], value: site[setting] })),
    ...(['headerLinks', 'footerLinks'] as const).flatMap((setting) =>
      site[setting].map(({ label, url }) => ({
        setting,
        label: `the link “${label}”`,
        value: url,
      })),
    ),
  ];
  const name = { setting: 'name', label: "the newsletter's name", value: site.name } as const;

  return [
    ...(site.name === DEFAULT_SITE.name ? [name] : []),
    ...addresses.filter(({ value }) => isPlaceholderAddress(value)),
  ];
}
