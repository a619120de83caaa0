import { slugify } from '../lib/slug.ts';
import type { IssueBlock, StoryBlock } from './blocks/block.ts';
import type { Part, Setting } from './blocks/kind.ts';
import { isEmptyBlock, isSponsored, kindOf, textsOf } from './blocks/kinds/index.ts';
import { TAKEAWAYS_ANCHOR } from './blocks/templates.ts';
import { type Definition, numberFootnotes } from './footnotes.ts';
import type { IssueContent } from './issue.ts';
import { footnoteLabels } from './markdown/footnote-syntax.ts';
import { parseMarkdown } from './markdown/parse.ts';
import { inlinesOf, type MarkdownBlock } from './markdown/tree.ts';

export type IssueBody = Pick<IssueContent, 'title' | 'blocks'>;

/** A part as page, search and click counts know it. The issue's opening text has no anchor. */
export interface IssuePart extends Part {
  /** The id of the text block that begins here, if that is not the part's anchor. */
  textId?: string;
  /** The story, if it is one whose rating readers see. */
  story?: StoryBlock;
}

/** The body of an issue. The text under a heading block is one part with it. */
export function issueParts(issue: IssueBody): IssuePart[] {
  const parts: IssuePart[] = [];

  for (const part of blockParts(issue)) {
    const { block } = part;
    const previous = parts.at(-1);
    const beginsText = block.kind === 'text' && !part.heading;

    if (beginsText && !previous) parts.push({ ...part, anchor: '', textId: block.id });
    else if (beginsText && previous?.block.kind === 'heading' && !previous.textId) {
      Object.assign(previous, { body: part.body, footnotes: part.footnotes, textId: block.id });
    } else if (block.kind === 'story' && block.showRating) parts.push({ ...part, story: block });
    else parts.push(part);
  }
  return parts;
}

/** What readers get of each block, with every text parsed once. */
export function blockParts({ title, blocks }: IssueBody): Part[] {
  const shown = shownBlocks(blocks);
  const labels = footnoteLabels(
    shown.flatMap((block) => textsOf(block, 'markdownFields').map(([, markdown]) => markdown)),
  );
  const definitions: Definition[] = [];
  const anchorFor = sectionAnchors(blocks);
  let stories = 0;
  let inSection = false;

  const parts = shown.flatMap((block, index) => {
    const setting: Setting = {
      opens: index === 0 ? title : undefined,
      inSection,
      read: (markdown) => readTree(block, parseMarkdown(markdown, labels), definitions),
      anchorFor,
      nextNumber: () => ++stories,
    };
    inSection ||= block.kind === 'heading';
    return kindOf(block).parts(block, setting);
  });

  if (labels.size > 0) numberFootnotes(parts, definitions);
  return parts;
}

function shownBlocks(blocks: IssueBlock[]): IssueBlock[] {
  const shown = blocks.filter((block) => !isEmptyBlock(block));
  // Emptied takeaways take their heading with them.
  return shown.at(-1)?.id === TAKEAWAYS_ANCHOR ? shown.slice(0, -1) : shown;
}

/** Sets the footnotes aside. Links are spelled out, since two blocks may define the same label. */
function readTree(
  block: IssueBlock,
  tree: MarkdownBlock[],
  definitions: Definition[],
): MarkdownBlock[] {
  if (isSponsored(block)) {
    for (const run of inlinesOf(tree).flat()) {
      if (run.link) run.link.sponsored = true;
      if (run.type === 'image') run.target.sponsored = true;
    }
  }

  return tree.flatMap((node) => {
    if (node.type === 'footnote') definitions.push({ blockId: block.id, footnote: node });
    return node.type === 'footnote' || node.type === 'verbatim'
      ? []
      : { ...node, source: undefined };
  });
}

/** The prefix keeps them apart from the page's own ids; no slug holds the double hyphen of a repeat. */
function sectionAnchors(blocks: IssueBlock[]): (title: string) => string {
  const taken = new Set(blocks.map(({ id }) => id));
  const uses = new Map<string, number>();

  return (title) => {
    const name = `section-${slugify(title, 60) || anchorHash(title)}`;
    for (let count = (uses.get(name) ?? 0) + 1; ; count++) {
      const anchor = count === 1 ? name : `${name}--${count}`;
      uses.set(name, count);
      if (!taken.has(anchor)) return anchor;
    }
  };
}

/** Stands in for the slug of a title without Latin letters. Published anchors hold this very sum. */
function anchorHash(title: string): string {
  let hash = 0;
  for (const character of title) hash = (hash * 31 + (character.codePointAt(0) ?? 0)) >>> 0;
  return hash.toString(36);
}
