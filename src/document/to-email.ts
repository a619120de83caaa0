import { foldWhitespace } from '../lib/text.ts';
import { issuePath } from '../lib/urls.ts';
import type { Correction, IssueDraft } from './issue.ts';
import { bodyBlocks, correctionBlocks, footerBlocks, linkRun } from './layout.ts';
import { blocksToHtml } from './markdown/to-html.ts';
import { blocksToPlainText } from './markdown/to-text.ts';
import type { SiteIdentity } from './site.ts';

/** The answer of `GET /api/admin/newsletters/{id}/email`. */
export interface IssueEmail {
  title: string;
  subtitle: string;
  /** Flat, with absolute links. It repeats neither title nor subtitle. */
  html: string;
  text: string;
}

export function issueEmail(
  issue: IssueDraft & { slug: string; corrections: Correction[] },
  site: SiteIdentity,
  knownExploited: readonly string[],
): IssueEmail {
  const baseUrl = site.url + issuePath(issue.slug);
  const blocks = [
    ...correctionBlocks(issue.corrections),
    ...bodyBlocks(issue),
    ...footerBlocks(site, linkRun(`Read issue #${issue.issueNumber} on the web`, baseUrl)),
  ];

  return {
    title: foldWhitespace(issue.title),
    subtitle: foldWhitespace(issue.summary),
    html: blocksToHtml(blocks, { baseUrl, knownExploited }),
    text: blocksToPlainText(blocks, baseUrl),
  };
}
