import { escapeUTF8 } from 'entities/escape';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { revealBidi } from '../../lib/bidi.ts';
import { issueLabel } from '../../lib/issue-number.ts';
import { foldWhitespace } from '../../lib/text.ts';
import { issuePath } from '../../lib/urls.ts';
import { footnotesOf } from '../footnotes.ts';
import type { Correction, IssueContent } from '../issue.ts';
import { correctionBlocks, emailPieces, footerBlocks } from '../layout.ts';
import { linkRun } from '../markdown/build.ts';
import { blocksToHtml } from '../markdown/to-html.ts';
import { blocksToPlainText } from '../markdown/to-text.ts';
import { blockParts } from '../parts.ts';
import type { SiteIdentity } from '../site.ts';
import { flatCopy } from './flat-copy.ts';
import { Letter } from './Letter.tsx';
import { COLOURS, darkStyles } from './look.ts';

/** The answer of `GET /api/admin/newsletters/{id}/email`. */
export interface IssueEmail {
  subject: string;
  /** What an inbox shows after the subject. */
  preview: string;
  /** The designed e-mail, as a whole HTML document. */
  document: string;

  /** For Substack's two fields. */
  title: string;
  subtitle: string;
  /** Flat, with absolute links. It repeats neither title nor subtitle. */
  html: string;
  text: string;
}

/** The designed e-mail for a service that puts its own template around it. */
export interface EmailForService extends Pick<IssueEmail, 'title' | 'subject' | 'preview'> {
  /** The issue's page. */
  url: string;
  /** A `style` element. It holds nothing that an editor wrote. */
  styles: string;
  body: string;
}

export interface EmailSource {
  issue: IssueContent & { slug: string; corrections: Correction[] };
  site: SiteIdentity;
  knownExploited: readonly string[];
}

export function emailForService(
  { issue, site, knownExploited }: EmailSource,
  parts = blockParts(issue),
): EmailForService {
  const url = site.url + issuePath(issue.slug);
  const preview = line(issue.emailPreview) || line(issue.summary);
  const letter = createElement(Letter, { issue, parts, site, url, preview, knownExploited });

  return {
    title: line(issue.title),
    subject: line(issue.emailSubject) || line(issue.title),
    preview,
    url,
    styles: `<style>${darkStyles(site.accent)}</style>`,
    // Mail servers cut long lines wherever they end.
    body: revealBidi(renderToStaticMarkup(letter)).replace(/<\/(?:p|tr|li|h\d)>/g, '$&\n'),
  };
}

/** Substack's editor drops a pasted table, so the flat copy has text unless it `keepsTables`. */
export function issueEmail(source: EmailSource, { keepsTables = false } = {}): IssueEmail {
  const { issue, site, knownExploited } = source;
  const parts = blockParts(issue);
  const designed = emailForService(source, parts);
  const { title, subject, preview, url: baseUrl } = designed;

  const name = issueLabel(issue.issueNumber).toLowerCase() || 'this issue';
  const blocks = [
    ...correctionBlocks(issue.corrections),
    ...flatCopy(emailPieces(parts)),
    ...footnotesOf(parts),
    ...footerBlocks(site, linkRun(`Read ${name} on the web`, baseUrl)),
  ];
  const target = keepsTables ? 'full' : 'no tables';

  return {
    subject,
    preview,
    document: wholeDocument(designed),
    title,
    subtitle: line(issue.summary),
    html: blocksToHtml(blocks, { baseUrl, knownExploited, target }),
    text: revealBidi(blocksToPlainText(blocks, baseUrl)),
  };
}

function wholeDocument({ subject, styles, body }: EmailForService): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="format-detection" content="telephone=no, date=no, address=no, email=no">
<title>${escapeUTF8(subject)}</title>
${styles}
</head>
<body class="wd" style="margin:0;background-color:${COLOURS.page}">
${body}
</body>
</html>
`;
}

function line(text = ''): string {
  return revealBidi(foldWhitespace(text));
}
