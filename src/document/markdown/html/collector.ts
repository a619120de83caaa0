import { isVisible } from '../nest.ts';
import {
  type Inline,
  inlineText,
  joinRuns,
  type List,
  type MarkdownBlock,
  paragraph,
} from '../tree.ts';

export interface ListItem {
  /** Deeper items have higher levels, which need not be consecutive. */
  level: number;
  ordered: boolean;
  number?: number | undefined;
  blocks: MarkdownBlock[];
}

/** Stands for a space that HTML does not collapse. */
export const KEPT_SPACE = '\u00a0';

export const MAX_TABS = 40;
const POINTS_PER_TAB = 36;

/** Gathers a flow of text, breaks and list items into blocks. */
export class Collector {
  /** That of the paragraph being gathered, in points. Only code keeps it. */
  indent = 0;
  private readonly blocks: MarkdownBlock[] = [];
  private runs: Inline[] = [];
  private openLevels: number[] = [];
  /** The code block that monospaced paragraphs are being added to. */
  private code: { text: string } | undefined;
  private codeIndent = 0;
  private blankLines = 0;

  addInline(run: Inline): void {
    this.runs.push(run);
  }

  addBlocks(...blocks: MarkdownBlock[]): void {
    this.endParagraph();
    for (const block of blocks) this.push(block);
  }

  /** Word and Google Docs give items a level, where markdown nests them. */
  addListItem({ level, ordered, number, blocks }: ListItem): void {
    this.endParagraph();
    if (blocks.length === 0) return;

    this.code = undefined;
    this.openLevels = this.openLevels.filter((open) => open < level);
    const siblings = this.openLevels.reduce(
      (outer) => lastList(outer)?.items.at(-1) ?? outer,
      this.blocks,
    );
    this.openLevels.push(level);

    const list = lastList(siblings);
    const next = list && list.start !== null ? list.start + list.items.length : undefined;
    const continues = ordered ? next && (number ?? next) === next : list?.start === null;

    if (continues) list?.items.push(blocks);
    else siblings.push({ type: 'list', start: ordered ? (number ?? 1) : null, items: [blocks] });
  }

  endParagraph(): void {
    const runs = this.runs;
    this.runs = [];

    if (!runs.some(hasInk)) {
      if (/\u00a0/.test(inlineText(runs)) || runs.some((run) => run.type === 'break'))
        this.blankLines++;
    } else if (runs.filter(hasInk).every(isPlainCode)) this.addCodeLines(runs);
    else for (const content of paragraphsOf(runs)) this.push(paragraph(...content));
    this.indent = 0;
  }

  finish(): MarkdownBlock[] {
    this.endParagraph();
    return this.blocks;
  }

  /** What was gathered as running text, for places that can hold nothing else. */
  finishInline(): Inline[] {
    return [...this.blocks.flatMap(linesOf), ...paragraphsOf(this.runs)]
      .flatMap((content): Inline[] => [{ type: 'break' }, ...content])
      .slice(1);
  }

  private push(block: MarkdownBlock): void {
    this.blocks.push(block);
    this.openLevels = [];
    this.code = undefined;
  }

  private addCodeLines(runs: Inline[]): void {
    const lines = inlineText(runs).split('\n');
    const text = lines
      .map((line) =>
        line.replace(/ +/g, ' ').replace(/^ /, '').replaceAll(KEPT_SPACE, ' ').trimEnd(),
      )
      .join('\n')
      .replace(/^\n+/, '')
      .trimEnd();

    if (this.code) {
      const tabs = Math.round((this.indent - this.codeIndent) / POINTS_PER_TAB);
      const indented = text.replace(/^/gm, '\t'.repeat(Math.max(0, Math.min(tabs, MAX_TABS))));
      this.code.text += '\n'.repeat(this.blankLines + 1) + indented;
    } else {
      const block: MarkdownBlock = { type: 'code', language: '', text };
      this.push(block);
      this.code = block;
      this.codeIndent = this.indent;
    }
    this.blankLines = 0;
  }
}

function linesOf(block: MarkdownBlock): Inline[][] {
  if (block.type === 'code') return [[{ type: 'text', text: block.text, code: true }]];
  if (block.type === 'list') return block.items.flat().flatMap(linesOf);
  if (block.type === 'quote') return block.blocks.flatMap(linesOf);
  if (block.type === 'table') return block.rows.flat();
  return 'content' in block ? [block.content] : [];
}

function lastList(blocks: MarkdownBlock[]): List | undefined {
  const last = blocks.at(-1);
  return last?.type === 'list' ? last : undefined;
}

function hasInk(run: Inline): boolean {
  return run.type === 'text' ? /\S/.test(run.text) : isVisible(run);
}

/** A code block has no links or emphasis, so text that has them stays a paragraph. */
function isPlainCode(run: Inline): boolean {
  return (
    run.type === 'text' && run.code === true && !(run.link || run.bold || run.italic || run.strike)
  );
}

/** An empty line starts a new paragraph, and spaces collapse as a browser collapses them. */
function paragraphsOf(runs: Inline[]): Inline[][] {
  const paragraphs: Inline[][] = [[]];
  let gap: Inline[] = [];

  for (const run of joinRuns(runs).flatMap(splitOffSpaces)) {
    if (!hasInk(run)) {
      gap.push(run);
      continue;
    }

    const breaks = gap.filter((piece) => piece.type === 'break');
    if (breaks.length > 1) paragraphs.push([]);

    const current = paragraphs.at(-1) ?? [];
    if (current.length > 0) current.push(...(breaks.length > 0 ? breaks : gap.slice(0, 1)));
    current.push(run);
    gap = [];
  }
  return paragraphs.filter((content) => content.length > 0).map(joinRuns);
}

function splitOffSpaces(run: Inline): Inline[] {
  if (run.type !== 'text') return [run];

  const [, before = '', text = '', after = ''] =
    /^( ?)(.*?)( ?)$/s.exec(run.text.replace(/\s+/g, ' ')) ?? [];
  return [
    { ...run, text: before, code: false },
    { ...run, text },
    { ...run, text: after, code: false },
  ].filter((piece) => piece.text);
}
