export interface SiteIdentity {
  /** The origin, without a trailing slash. */
  url: string;
  name: string;
  author: string;
  contactEmail: string;
  subscribeUrl: string;
  networkUrl: string;
}
