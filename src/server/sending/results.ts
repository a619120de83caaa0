import type { IssueResults, PartResults } from '../../contract/results.ts';
import { addressesOf, isSponsored, kindOf } from '../../document/blocks/kinds/index.ts';
import { linksOf } from '../../document/markdown/render.ts';
import { blocksToWords } from '../../document/markdown/to-text.ts';
import { type IssueBody, type IssuePart, issueParts } from '../../document/parts.ts';
import { cleanUrl } from '../../lib/clean-url.ts';
import { findCves } from '../../lib/cve.ts';
import { sum } from '../../lib/lists.ts';
import { foldWhitespace, truncate } from '../../lib/text.ts';
import { addressKey, cvePath, issuePath, isWebUrl } from '../../lib/urls.ts';
import { findWebFigures, type WebFigures } from '../analytics/issue-figures.ts';
import type { Services } from '../platform/services.ts';
import { findEmailFigures, type StoredFigures } from './email-figures.ts';

/** In characters: what a brief is called, since it has no title. */
const OPENING_WORDS = 90;

type ReadIssue = IssueBody & { id: number; slug: string };

interface LinkedPart {
  part: IssuePart;
  links: string[];
}

export async function readResults(
  { db, settings }: Services,
  issue: ReadIssue,
): Promise<IssueResults> {
  const web = await findWebFigures(db, [issue.id]);
  const email = await findEmailFigures(db, [issue.id]);
  return resultsOf(issue, settings.site.url, web.get(issue.id), email.get(issue.id));
}

/** Puts the web's figures beside the e-mail's, whose clicks by link become clicks by part. */
export function resultsOf(
  issue: ReadIssue,
  siteUrl: string,
  web: WebFigures | undefined,
  email: StoredFigures | undefined,
): IssueResults {
  const parts = issueParts(issue).map((part) => ({ part, links: linksIn(part, siteUrl) }));
  // What was typed in for a sponsor is theirs, even where a story has the very same link.
  const sponsors = email?.service ? [] : parts.filter(({ part }) => isSponsored(part.block));
  // The e-mail's contents lead to each part on the page.
  const contents = parts
    .filter(({ part }) => part.anchor)
    .map(({ part }) => ({ part, links: [siteUrl + issuePath(issue.slug, part.anchor)] }));
  const anchorOf = anchorFinder([...sponsors, ...parts, ...contents]);
  const links = (email?.links ?? [])
    .map((link) => ({ ...link, anchor: anchorOf(link.url) }))
    .sort((one, other) => other.clicks - one.clicks);
  const byAnchor = Map.groupBy(links, ({ anchor }) => anchor);

  function resultsOfPart({ part, links: own }: LinkedPart): PartResults {
    const clicked = byAnchor.get(part.anchor)?.map(({ clicks }) => clicks);
    const unlisted = email?.hasEveryLink ? 0 : null;

    return {
      anchor: part.anchor,
      title: titleOf(part),
      kind: part.block.kind,
      url: own[0] ?? null,
      webClicks: web?.clicksByAnchor.get(part.anchor) ?? 0,
      emailClicks: clicked ? sum(clicked) : unlisted,
    };
  }

  return {
    web: {
      views: web?.views ?? 0,
      clicks: sum([...(web?.clicksByAnchor.values() ?? [])]),
      subscribePresses: web?.subscribePresses ?? 0,
    },
    email: email
      ? {
          service: email.service,
          takenAt: email.takenAt.toISOString(),
          recipients: email.recipients,
          opens: email.opens,
          clicks: email.clicks,
          links,
          hasEveryLink: email.hasEveryLink,
        }
      : null,
    parts: parts
      .map(resultsOfPart)
      .filter((part) => part.url || part.webClicks || part.emailClicks || isSponsored(part)),
  };
}

/** Its own addresses, those in its text, and the pages of the CVEs that it names. */
function linksIn(
  { block, heading, body, comment, footnotes }: IssuePart,
  siteUrl: string,
): string[] {
  const tree = [...(heading ? [heading] : []), ...body, ...comment, ...footnotes];
  const own = addressesOf(block);
  const cves = isSponsored(block) ? [] : findCves(blocksToWords(tree));
  return [...own.filter(isWebUrl), ...linksOf(tree), ...cves.map((id) => siteUrl + cvePath(id))];
}

function titleOf({ block, title, body }: IssuePart): string {
  const name = kindOf(block).nameOf?.(block);
  return name ?? (title || truncate(foldWhitespace(blocksToWords(body)), OPENING_WORDS));
}

/**
 * Finds the first part that has a link: as it is written, or else but for tracking parameters,
 * which a service may add. A sponsor's own parameters so tell their link from a story's.
 */
function anchorFinder(parts: LinkedPart[]): (url: string) => string | null {
  const bare = (url: string): string => addressKey(cleanUrl(url));
  const links = parts.flatMap(({ part, links }) => links.map((url) => ({ url, part })));
  const byAddress = Map.groupBy(links, ({ url }) => bare(url));

  return (clicked) => {
    const sent = URL.parse(clicked)?.searchParams;
    const candidates = byAddress.get(bare(clicked)) ?? [];
    const shared = candidates.map(({ url }) => {
      const own = [...new URL(url).searchParams];
      return own.every(([name, value]) => sent?.has(name, value)) ? own.length : -1;
    });
    return candidates[shared.indexOf(Math.max(...shared))]?.part.anchor ?? null;
  };
}
