import { formatDay } from '../lib/dates.ts';
import type { Part } from './blocks/kind.ts';
import { kindOf } from './blocks/kinds/index.ts';
import type { Piece } from './email/pieces.ts';
import { footnotesOf } from './footnotes.ts';
import type { Correction } from './issue.ts';
import { withAddressesLinked } from './markdown/addresses.ts';
import { linkRun, separated } from './markdown/build.ts';
import { type Inline, type MarkdownBlock, paragraph, textLines, textRun } from './markdown/tree.ts';
import { blockParts, type IssueBody } from './parts.ts';
import type { SiteIdentity } from './site.ts';
import { profileLinks } from './site-links.ts';

/** The body of an issue as one document, without title, number, date and summary. */
export function bodyBlocks(issue: IssueBody): MarkdownBlock[] {
  const parts = blockParts(issue);
  return [...flatBlocks(parts), ...footnotesOf(parts)];
}

export function flatBlocks(parts: Part[]): MarkdownBlock[] {
  const blocks: MarkdownBlock[] = [];

  for (const [index, part] of parts.entries()) {
    const continuesBriefs = part.block.kind === 'brief' && parts[index - 1]?.block.kind === 'brief';

    for (const block of kindOf(part.block).flat(part)) {
      const last = blocks.at(-1);
      if (continuesBriefs && last?.type === 'list' && block.type === 'list') {
        last.items.push(...block.items);
      } else blocks.push(block);
    }
  }
  return blocks;
}

/** The parts as the e-mail lays them out. Briefs that stand together are one list. */
export function emailPieces(parts: Part[]): Piece[] {
  const pieces: Piece[] = [];

  for (const piece of parts.flatMap((part) => kindOf(part.block).email(part))) {
    const last = pieces.at(-1);
    if (piece.type === 'briefs' && last?.type === 'briefs') last.items.push(...piece.items);
    else pieces.push(piece);
  }
  return pieces;
}

export function correctionBlocks(corrections: Correction[]): MarkdownBlock[] {
  return corrections.map((correction) => ({
    type: 'quote',
    blocks: [paragraph(...correctionLine(correction))],
  }));
}

export function correctionLine({ date, note }: Correction): Inline[] {
  const label = textRun(`Correction, ${formatDay(date, 'long')}:`, { bold: true });
  return [label, textRun(' '), ...correctionRuns(note)];
}

/** A correction is plain text, in which web addresses are links. */
export function correctionRuns(note: string): Inline[] {
  return textLines(note).flatMap(withAddressesLinked);
}

export function footerBlocks(site: SiteIdentity, ...moreLinks: Inline[]): MarkdownBlock[] {
  const links = [
    ...moreLinks,
    linkRun(`Subscribe to ${site.name}`, site.subscribeUrl),
    ...profileLinks(site, 'Follow us').map(({ label, url }) => linkRun(label, url)),
    linkRun('Archive', `${site.url}/archive`),
  ];
  return [{ type: 'rule' }, paragraph(...separated(links.map((link) => [link])))];
}
