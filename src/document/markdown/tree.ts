/** The document model that stands between markdown, HTML, plain text and the editor. */

import { unwrapLink } from '../../lib/unwrap-link.ts';

export interface Link {
  href: string;
  title?: string;
  /** It stands in a sponsor's block. */
  sponsored?: boolean;
}

export interface Marks {
  bold?: boolean;
  italic?: boolean;
  strike?: boolean;
  link?: Link;
}

export type TextRun = Marks & { type: 'text'; text: string; code?: boolean };
/** The title of its target is its caption. */
export type Image = Marks & { type: 'image'; alt: string; target: Link };
/** `[^label]` */
export type FootnoteReference = Marks & {
  type: 'footnoteReference';
  label: string;
  isRepeat?: boolean;
};
export type Inline = TextRun | Image | FootnoteReference | (Marks & { type: 'break' });

export interface Heading {
  type: 'heading';
  level: number;
  content: Inline[];
}

export interface List {
  type: 'list';
  /** The first item's number, or null for bullets. */
  start: number | null;
  items: MarkdownBlock[][];
  /** As for a table. */
  listsExploited?: boolean;
}

export type Alignment = 'left' | 'center' | 'right';

export interface Table {
  type: 'table';
  /** The first row is the header. */
  rows: Inline[][][];
  /** By column, where any is aligned. */
  alignments?: (Alignment | null)[];
  /** Every CVE in it is known to be exploited, so none is marked. */
  listsExploited?: boolean;
}

/** `[^label]: …`, at the top level only. Readers get it at the end of the issue. */
export interface Footnote {
  type: 'footnote';
  label: string;
  blocks: MarkdownBlock[];
  /** Nothing refers to it. */
  isUncited?: boolean;
}

export type MarkdownBlock = (
  | { type: 'paragraph'; content: Inline[] }
  | Heading
  | List
  | Table
  | Footnote
  | { type: 'quote'; blocks: MarkdownBlock[] }
  | { type: 'code'; language: string; text: string }
  | { type: 'rule' }
  /** Markdown that is written as it stands and never shown, such as a link definition. */
  | { type: 'verbatim'; text: string }
) & {
  /** How a top-level block was spelled, so that it can be written back untouched. */
  source?: string;
};

export function textRun(text: string, marks: Marks = {}): TextRun {
  // A wrapped link that shows its own address would still show whom it was sent to.
  return { ...marks, type: 'text', text: marks.link ? unwrapLink(text) : text };
}

export function paragraph(...content: Inline[]): MarkdownBlock {
  return { type: 'paragraph', content };
}

/** Plain text that keeps its line breaks. */
export function textLines(text: string, marks: Marks = {}): Inline[] {
  return text
    .split(/\r\n?|\n/)
    .flatMap((line): Inline[] => [{ ...marks, type: 'break' }, textRun(line, marks)])
    .slice(1);
}

/** A paragraph for each stretch of text between blank lines. */
export function textToBlocks(text: string): MarkdownBlock[] {
  const stretches = text.replace(/\r\n?/g, '\n').split(/\n(?:[ \t]*\n)+/);
  return stretches
    .filter((stretch) => stretch.trim())
    .map((stretch) => paragraph(...textLines(stretch)));
}

export function inlineText(content: Inline[]): string {
  return content
    .map((run) => {
      if (run.type === 'text') return run.text;
      if (run.type === 'image') return run.alt;
      return run.type === 'break' ? '\n' : '';
    })
    .join('');
}

/** Every stretch of running text: paragraphs, headings and table cells, at any depth. */
export function inlinesOf(blocks: MarkdownBlock[]): Inline[][] {
  return blocks.flatMap((block) => {
    if ('content' in block) return [block.content];
    if ('blocks' in block) return inlinesOf(block.blocks);
    if (block.type === 'list') return inlinesOf(block.items.flat());
    return block.type === 'table' ? block.rows.flat() : [];
  });
}

export function sameLink(one: Link | undefined, other: Link | undefined): boolean {
  return one?.href === other?.href && (one?.title || '') === (other?.title || '');
}

function sameMarks(one: Marks, other: Marks): boolean {
  return (
    !one.bold === !other.bold &&
    !one.italic === !other.italic &&
    !one.strike === !other.strike &&
    sameLink(one.link, other.link)
  );
}

/** Without empty runs, and with neighbours that look alike joined. */
export function joinRuns(content: Inline[]): Inline[] {
  const joined: Inline[] = [];
  for (const run of content) {
    const last = joined.at(-1);
    if (run.type !== 'text') joined.push(run);
    else if (last?.type === 'text' && sameMarks(last, run) && !last.code === !run.code) {
      joined[joined.length - 1] = { ...last, text: last.text + run.text };
    } else if (run.text) joined.push(run);
  }
  return joined;
}
