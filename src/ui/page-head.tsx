import { renderToStaticMarkup } from 'react-dom/server';
import type { PublishedIssue } from '../document/issue.ts';
import {
  SHARE_HEIGHT,
  SHARE_WIDTH,
  type SharedIssue,
  sharePicturePath,
} from '../document/share-picture.ts';
import type { SiteIdentity } from '../document/site.ts';
import { noonUtc } from '../lib/dates.ts';
import { foldWhitespace, truncate } from '../lib/text.ts';
import { issuePath } from '../lib/urls.ts';

export interface PageMeta {
  /** Without the site's name. */
  title: string;
  description: string;
  /** The canonical path. A page without one asks not to be indexed. */
  path?: string;
  /** The path of an RSS feed of its own. */
  feed?: string;
  /** The issue whose share picture the page has. */
  shared?: SharedIssue;
  article?: { author: string; publishedAt: string; updatedAt: string; keywords: string[] };
}

const MAX_DESCRIPTION = 300;
const IMAGE_PATH = '/icon.png';

export function issueMeta(issue: PublishedIssue): PageMeta {
  return {
    title: issue.title,
    description: issue.summary,
    path: issuePath(issue.slug),
    shared: issue,
    article: {
      author: issue.author,
      publishedAt: noonUtc(issue.publicationDate),
      updatedAt: issue.updatedAt,
      keywords: [...new Set(issue.topics.map((topic) => topic.title))],
    },
  };
}

/** What a page tells search engines and link previews, alike in built and rendered pages. */
export function pageHead(site: SiteIdentity, meta: PageMeta): string {
  const { title, path, shared, article } = meta;
  const description = truncate(foldWhitespace(meta.description), MAX_DESCRIPTION);
  const url = path && site.url + path;
  const image = site.url + (shared ? sharePicturePath(site, shared) : site.logo || IMAGE_PATH);

  const tags = renderToStaticMarkup(
    <>
      <title>{path === '/' ? `${site.name} | ${title}` : `${title} | ${site.name}`}</title>
      <meta name="description" content={description} />
      {url ? <link rel="canonical" href={url} /> : <meta name="robots" content="noindex" />}
      {meta.feed && (
        <link rel="alternate" type="application/rss+xml" title={title} href={meta.feed} />
      )}
      {url && <meta property="og:url" content={url} />}
      <meta property="og:type" content={article ? 'article' : 'website'} />
      <meta property="og:site_name" content={site.name} />
      <meta property="og:title" content={path === '/' ? site.name : title} />
      <meta property="og:description" content={description} />
      <meta property="og:image" content={image} />
      {shared && (
        <>
          <meta property="og:image:width" content={String(SHARE_WIDTH)} />
          <meta property="og:image:height" content={String(SHARE_HEIGHT)} />
          <meta property="og:image:alt" content={`${site.name}: ${shared.title}`} />
          <meta name="twitter:image" content={image} />
        </>
      )}
      <meta name="twitter:card" content={shared ? 'summary_large_image' : 'summary'} />
      {article && <meta property="article:published_time" content={article.publishedAt} />}
      {article && <meta property="article:modified_time" content={article.updatedAt} />}
    </>,
  );
  if (!article) return tags;

  const structuredData = jsonLd({
    '@type': 'Article',
    headline: title,
    description,
    url,
    mainEntityOfPage: url,
    image,
    datePublished: article.publishedAt,
    dateModified: article.updatedAt,
    keywords: article.keywords,
    author: { '@type': 'Person', name: article.author || site.author },
    publisher: { '@type': 'Organization', name: site.name, url: site.url },
  });
  return tags + structuredData;
}

function jsonLd(data: object): string {
  // With `<` escaped, no text can end the script element or open a comment in it.
  const json = JSON.stringify({ '@context': 'https://schema.org', ...data });
  return `<script type="application/ld+json">${json.replaceAll('<', '\\u003c')}</script>`;
}
