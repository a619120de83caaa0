import { issueLabel } from '../lib/issue-number.ts';
import { foldWhitespace } from '../lib/text.ts';
import { issuePath } from '../lib/urls.ts';
import type { Correction, IssueContent } from './issue.ts';
import { bodyBlocks, correctionBlocks, footerBlocks } from './layout.ts';
import { linkRun } from './markdown/build.ts';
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
  issue: IssueContent & { slug: string; corrections: Correction[] },
  site: SiteIdentity,
  knownExploited: readonly string[],
  /** Substack's editor drops a pasted table, so they are text unless the target takes them. */
  { takesTables = false }: { takesTables?: boolean } = {},
): IssueEmail {
  const baseUrl = site.url + issuePath(issue.slug);
  const blocks = [
    ...correctionBlocks(issue.corrections),
    ...bodyBlocks(issue),
    ...footerBlocks(
      site,
      linkRun(
        `Read ${issueLabel(issue.issueNumber).toLowerCase() || 'this issue'} on the web`,
        baseUrl,
      ),
    ),
  ];

  return {
    title: foldWhitespace(issue.title),
    subtitle: foldWhitespace(issue.summary),
    html: blocksToHtml(blocks, {
      baseUrl,
      knownExploited,
      target: takesTables ? 'full' : 'no tables',
    }),
    text: blocksToPlainText(blocks, baseUrl),
  };
}
