import { noonUtc } from '../../lib/dates.ts';
import { issuePath } from '../../lib/urls.ts';
import type { PublishedIssue } from '../issue.ts';
import type { SiteIdentity } from '../site.ts';
import type { Snapshot } from '../snapshot.ts';
import { issueHtml } from '../to-html.ts';
import { paragraphHtml, type RssItem, writeRss } from './rss.ts';

/** Readers download the whole feed at every poll, and every build renders it. */
export const ISSUES_IN_FEED = 20;

const DESCRIPTION = 'Every issue of the weekly cybersecurity newsletter, in full.';

type Published = Pick<Snapshot, 'site' | 'issues' | 'feedOrigin'>;

export function issuesAsRss({ site, issues, feedOrigin }: Published): Promise<string> {
  return writeRss({
    title: site.name,
    description: DESCRIPTION,
    pageUrl: site.url,
    feedUrl: `${site.url}/rss.xml`,
    items: issues.slice(0, ISSUES_IN_FEED).map((issue) => toItem(issue, site, feedOrigin)),
  });
}

export function issuesAsJsonFeed({ site, issues, feedOrigin }: Published): object {
  return {
    version: 'https://jsonfeed.org/version/1.1',
    title: site.name,
    description: DESCRIPTION,
    home_page_url: `${site.url}/`,
    feed_url: `${site.url}/feed.json`,
    icon: site.url + (site.logo || '/icon.png'),
    language: 'en',
    authors: [{ name: site.author }],
    items: issues.slice(0, ISSUES_IN_FEED).map((issue) => {
      const item = toItem(issue, site, feedOrigin);
      return {
        id: item.id,
        url: item.url,
        title: item.title,
        summary: issue.summary,
        content_html: item.contentHtml,
        date_published: item.publishedAt.toISOString(),
        date_modified: issue.updatedAt,
        authors: [{ name: item.author }],
        tags: item.categories,
      };
    }),
  };
}

/** When it went live. An imported or backdated issue keeps the day that it was given. */
export function momentOf({
  publicationDate,
  firstPublishedAt,
}: Pick<PublishedIssue, 'publicationDate' | 'firstPublishedAt'>): Date {
  const isOnTime = firstPublishedAt && firstPublishedAt.slice(0, 10) <= publicationDate;
  return new Date(isOnTime ? firstPublishedAt : noonUtc(publicationDate));
}

function toItem(issue: PublishedIssue, site: SiteIdentity, origin = site.url): RssItem {
  const url = site.url + issuePath(issue.slug);
  const summaryHtml = paragraphHtml(issue.summary);

  return {
    id: origin + issuePath(issue.firstSlug ?? issue.slug),
    title: issue.title,
    url,
    publishedAt: momentOf(issue),
    author: issue.author || site.author,
    categories: [...new Set(issue.topics.map((topic) => topic.title))],
    summaryHtml,
    contentHtml:
      summaryHtml + issueHtml(issue, { baseUrl: url, knownExploited: issue.knownExploited }),
  };
}
