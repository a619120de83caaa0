import type { PublishedIssue } from './issue.ts';
import type { PublishedPage } from './page.ts';
import type { SiteIdentity } from './site.ts';

/** All that a build of the static site reads. It holds no draft and no news. */
export interface Snapshot {
  contentVersion: number;
  takenAt: string;
  site: SiteIdentity;
  /** What the ids in the feeds begin with, where that may differ from the site's address. */
  feedOrigin?: string;
  adminPath: string;
  tracking: boolean;
  pages: PublishedPage[];
  /** The pages of covered CVEs and subjects, for the sitemap. */
  referencePaths: string[];
  /** Newest first. */
  issues: PublishedIssue[];
}
