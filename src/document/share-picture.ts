import fnv1a from 'fnv1a';
import type { PublishedIssue } from './issue.ts';
import type { SiteIdentity } from './site.ts';

export const SHARE_WIDTH = 1200;
export const SHARE_HEIGHT = 630;

export type SharedIssue = Pick<PublishedIssue, 'slug' | 'title' | 'issueNumber'>;

/** It changes with all that the picture shows, since social networks keep what they once fetched. */
export function sharePicturePath(site: SiteIdentity, issue: SharedIssue): string {
  const shown = [issue.title, issue.issueNumber, site.name, site.url, site.logo, site.accent];
  return `/share/${issue.slug}.png?v=${fnv1a(JSON.stringify(shown)).toString(36)}`;
}
