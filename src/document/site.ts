export interface SiteLink {
  label: string;
  /** A path on this site, or a web or mailto address. */
  url: string;
}

/** What an administrator can change in the Settings tab. */
export interface SiteSettings {
  name: string;
  tagline: string;
  /** The few lines under the name in the footer. */
  description: string;
  author: string;
  /** A `/media/…` address, or empty for the built-in mark. */
  logo: string;
  /** `#rrggbb`, as it was chosen. */
  accent: string;
  subscribeUrl: string;
  subscribeLabel: string;
  /** Where the site's e-mail field posts to, at Buttondown or listmonk. Empty for no field. */
  subscribeFormUrl: string;
  /** The UUID of the list, which listmonk's form needs. */
  subscribeFormList: string;
  /** These three are empty where the newsletter has no such page. */
  networkUrl: string;
  mastodonUrl: string;
  blueskyUrl: string;
  contactEmail: string;
  bannerTitle: string;
  bannerNote: string;
  headerLinks: SiteLink[];
  footerLinks: SiteLink[];
}

export interface SiteIdentity extends SiteSettings {
  /** The origin, without a trailing slash. */
  url: string;
}

export const DEFAULT_SITE: SiteSettings = {
  name: 'Watchdesk Weekly',
  tagline: 'The week in cybersecurity, and what to do about it.',
  description:
    'Your trusted source for cybersecurity news, threat intelligence and professional insights, curated weekly.',
  author: 'The Editor',
  logo: '',
  accent: '#1a4fc4',
  subscribeUrl: 'https://example.com/subscribe',
  subscribeLabel: 'Subscribe on Substack',
  subscribeFormUrl: '',
  subscribeFormList: '',
  networkUrl: 'https://example.com/network',
  mastodonUrl: '',
  blueskyUrl: '',
  contactEmail: 'editor@example.com',
  bannerTitle: 'Never Miss a Critical Update',
  bannerNote: 'Free newsletter • Unsubscribe anytime • No spam, ever',
  headerLinks: [],
  footerLinks: [],
};
