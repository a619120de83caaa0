// A client without blocks edits the whole issue as markdown. This finds the blocks in it again.
import { isWebUrl } from '../../lib/urls.ts';
import { flatBlocks } from '../layout.ts';
import { footnoteLabels } from '../markdown/footnote-syntax.ts';
import { parseMarkdown } from '../markdown/parse.ts';
import { inlineText, type MarkdownBlock, paragraph } from '../markdown/tree.ts';
import { writeMarkdown } from '../markdown/write.ts';
import { blockParts, type IssueBody } from '../parts.ts';
import { blocksOfKind, type IssueBlock, newBlock, type SponsorBlock } from './block.ts';
import type { Part } from './kind.ts';
import { sponsorName } from './kinds/sponsor.ts';

/** What stands between two blocks that are unchanged, and the blocks that stood there. */
interface Gap {
  markdown: string;
  former: IssueBlock[];
}

const SPONSOR_LABEL = /^Sponsored(?: by (.{1,200}))?$/;

/**
 * An unchanged block stays what it was, and an edited one is known by its shape. All else is text,
 * stories too, since the issue becomes freetext. Undefined if the markdown has none of the blocks.
 */
export function cutIntoBlocks(issue: IssueBody, content: string): IssueBlock[] | undefined {
  const { pieces, isRecognised } = cutAtUnchanged(issue, content);
  const former = pieces.flatMap((piece) => ('former' in piece ? piece.former : []));
  const labels = footnoteLabels([content]);

  // A sponsor must keep its label wherever it was moved.
  const sponsors = blocksOfKind('sponsor', former);
  const sponsorCount = sponsors.length;
  const blocks = pieces.flatMap((piece) =>
    'former' in piece ? readGap(piece, parseMarkdown(piece.markdown, labels), sponsors) : piece,
  );
  return isRecognised || sponsors.length < sponsorCount ? blocks : undefined;
}

function cutAtUnchanged(
  issue: IssueBody,
  content: string,
): { pieces: (IssueBlock | Gap)[]; isRecognised: boolean } {
  const pieces: (IssueBlock | Gap)[] = [];
  let rest = `\n${content.replace(/\r\n?/g, '\n')}\n`;
  let former: IssueBlock[] = [];
  let isRecognised = false;

  for (const [block, parts] of Map.groupBy(blockParts(issue), (part) => part.block)) {
    const spellings = [parts, ...asUnfrozen(parts)].map((one) => writeMarkdown(flatBlocks(one)));
    const spelling = spellings.find((one) => rest.includes(`\n${one}\n`)) ?? spellings[0] ?? '';
    const at = block.kind === 'story' ? -1 : rest.indexOf(`\n${spelling}\n`);

    // Nobody can have removed a block that the markdown didn't show.
    if (!spelling) pieces.push(block);
    else if (at < 0) {
      former.push(block);
      continue;
    } else {
      pieces.push({ markdown: rest.slice(0, at), former }, block);
      rest = rest.slice(at + spelling.length + 1);
      former = [];
      isRecognised = true;
    }

    // The block has its own footnotes with it.
    for (const footnote of parts.flatMap((part) => part.footnotes)) {
      rest = rest.replace(`\n${writeMarkdown([footnote])}\n`, '\n');
    }
  }
  return { pieces: [...pieces, { markdown: rest, former }], isRecognised };
}

/** A KEV table's rows are frozen after `content` was written, so the client may have seen none. */
function asUnfrozen([part]: Part[]): Part[][] {
  if (part?.block.kind !== 'kev') return [];

  const unfrozen = blockParts({ title: '', blocks: [{ ...part.block, rows: [] }] });
  return [unfrozen.map(({ body }) => ({ ...part, body }))];
}

function readGap(
  { markdown, former }: Gap,
  tree: MarkdownBlock[],
  sponsors: SponsorBlock[],
): IssueBlock[] {
  const texts = blocksOfKind('text', former);
  const briefs = blocksOfKind('brief', former);
  const headings = blocksOfKind('heading', former);

  // A text or a story may have headings and lists of its own.
  const hasSameHeadings = tree.filter(isSectionHeading).length === headings.length;
  const hasOnlyBriefLists =
    briefs.length > 0 && !former.some(({ kind }) => kind === 'text' || kind === 'story');

  function blocksOf(node: MarkdownBlock): IssueBlock[] | undefined {
    if (node.type === 'quote') return takeSponsor(node.blocks, sponsors);
    if (node.type === 'list' && node.start === null && hasOnlyBriefLists) {
      // With an item more or fewer, nothing tells which was made from which story.
      const same = node.items.length === briefs.length ? briefs.splice(0) : [];
      return node.items.map((item, index) =>
        newBlock('brief', { ...same[index], markdown: writeMarkdown(item) }),
      );
    }
    if (node.type !== 'heading' || !hasSameHeadings || !isSectionHeading(node)) return undefined;
    return [newBlock('heading', { ...headings.shift(), title: inlineText(node.content) })];
  }

  const blocks: IssueBlock[] = [];
  let prose: MarkdownBlock[] = [];
  for (const node of tree) {
    const found = blocksOf(node);
    if (!found) prose.push(node);
    else {
      if (prose.length > 0) blocks.push(...textBlock(writeMarkdown(prose), texts.shift()));
      blocks.push(...found);
      prose = [];
    }
  }
  const last = blocks.length > 0 ? writeMarkdown(prose) : markdown;
  return [...blocks, ...textBlock(last, texts.shift())];
}

/** A heading block's title is one short line of plain text. */
function isSectionHeading(node: MarkdownBlock): boolean {
  return (
    node.type === 'heading' &&
    node.level === 2 &&
    node.content.every((run) => run.type === 'text' && !run.link) &&
    inlineText(node.content).length <= 500
  );
}

/** The sponsor that a quotation with its label is, taken out of `sponsors`. */
function takeSponsor(
  [first, ...rest]: MarkdownBlock[],
  sponsors: SponsorBlock[],
): IssueBlock[] | undefined {
  if (first?.type !== 'paragraph' || sponsors.length === 0) return undefined;

  const lineEnd = first.content.findIndex(({ type }) => type === 'break');
  const label = lineEnd < 0 ? first.content : first.content.slice(0, lineEnd);
  const [isLabel, name = ''] = SPONSOR_LABEL.exec(inlineText(label).trim()) ?? [];
  if (!isLabel) return undefined;

  const namesake = sponsors.findIndex((sponsor) => sponsorName(sponsor) === name);
  const [sponsor] = sponsors.splice(Math.max(0, namesake), 1);
  const url = label.map(({ link }) => link?.href ?? '').find(isWebUrl) ?? '';
  const body = lineEnd < 0 ? rest : [paragraph(...first.content.slice(lineEnd + 1)), ...rest];
  return [newBlock('sponsor', { ...sponsor, name, url, markdown: writeMarkdown(body) })];
}

/** It takes the id of the text that it replaces. */
export function textBlock(markdown: string, replaced?: IssueBlock): IssueBlock[] {
  if (!markdown.trim()) return [];

  const block = newBlock('text', { markdown: markdown.replace(/^\n+/, '').trimEnd() });
  return [{ ...block, id: replaced?.id ?? block.id }];
}
