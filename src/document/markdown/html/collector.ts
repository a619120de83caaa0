import { isVisible } from '../nest.ts';
import {
  type Inline,
  inlineText,
  joinRuns,
  type List,
  type MarkdownBlock,
  paragraph,
  textRun,
} from '../tree.ts';
import { type CodeLine, codeOfLines } from './preformatted.ts';

export interface ListItem {
  /** Deeper items have higher levels, which need not be consecutive. */
  level: number;
  ordered: boolean;
  number?: number | undefined;
  blocks: MarkdownBlock[];
}

/** Stands for a space that HTML does not collapse. */
export const KEPT_SPACE = '\u00a0';

/** Gathers a flow of text, breaks and list items into blocks. */
export class Collector {
  /** That of the paragraph being gathered, in points. Only code keeps it. */
  indent = 0;
  private readonly blocks: MarkdownBlock[] = [];
  private runs: Inline[] = [];
  private openLevels: number[] = [];
  /** The monospaced paragraphs since the last block. */
  private code: CodeLine[] = [];
  /** The only one of them, if it has emphasis or a link, which a code block would lose. */
  private loneLine: Inline[] | undefined;
  /** A task's box that waits for its words, which may stand in a paragraph of their own. */
  private box = '';

  addInline(run: Inline): void {
    if (hasInk(run)) this.placeBox();
    this.runs.push(run);
  }

  addTick(isDone: boolean | undefined): void {
    if (isDone === undefined) return;

    this.box = isDone ? ' ☑ ' : ' ☐ ';
    if (this.runs.some(hasInk)) this.placeBox();
  }

  addCodeLine(text: string): void {
    this.endParagraph();
    this.code.push({ text: text.trimEnd(), indent: 0 });
    this.loneLine = undefined;
  }

  addBlocks(...blocks: MarkdownBlock[]): void {
    this.endFlow();
    for (const block of blocks) this.push(block);
  }

  /** Word and Google Docs give items a level, where markdown nests them. */
  addListItem({ level, ordered, number, blocks }: ListItem): void {
    this.endFlow();
    if (blocks.length === 0) return;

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
      const isBlankLine = /[\u00a0\n]/.test(inlineText(runs));
      if (isBlankLine && this.code.length > 0) this.code.push({ text: '', indent: 0 });
    } else if (runs.filter(hasInk).every(isCode)) {
      const text = codeText(runs);
      const isLone = this.code.length === 0 && !text.includes('\n');
      this.loneLine = isLone && runs.filter(hasInk).some(isMarked) ? runs : undefined;
      this.code.push({ text, indent: this.indent });
    } else {
      this.endCode();
      this.pushParagraphs(runs);
    }
    this.indent = 0;
  }

  finish(): MarkdownBlock[] {
    this.endFlow();
    return this.blocks;
  }

  /** What was gathered as running text, for places that can hold nothing else. */
  finishInline(): Inline[] {
    this.placeBox();
    this.endCode();
    return [...this.blocks.flatMap(linesOf), ...paragraphsOf(this.runs)]
      .flatMap((content): Inline[] => [{ type: 'break' }, ...content])
      .slice(1);
  }

  private placeBox(): void {
    if (this.box) this.runs.push(textRun(this.box));
    this.box = '';
  }

  private endFlow(): void {
    this.placeBox();
    this.endParagraph();
    this.endCode();
  }

  private endCode(): void {
    if (this.loneLine) this.pushParagraphs(this.loneLine);
    else for (const block of codeOfLines(this.code)) this.push(block);

    this.code = [];
    this.loneLine = undefined;
  }

  private pushParagraphs(runs: Inline[]): void {
    for (const content of paragraphsOf(runs)) this.push(paragraph(...content));
  }

  private push(block: MarkdownBlock): void {
    this.blocks.push(block);
    this.openLevels = [];
  }
}

function codeText(runs: Inline[]): string {
  return inlineText(runs)
    .split('\n')
    .map((line) => line.replace(/ +/g, ' ').replace(/^ /, '').replaceAll(KEPT_SPACE, ' ').trimEnd())
    .join('\n')
    .replace(/^\n+/, '')
    .trimEnd();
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

/** Bold and italic are a highlighter's. Text that is struck out, or hides a link, is more than code. */
function isCode(run: Inline): boolean {
  if (run.type !== 'text' || !run.code || run.strike) return false;
  return !run.link || [run.text, `${run.text}/`].includes(run.link.href);
}

function isMarked({ link, bold, italic }: Inline): boolean {
  return Boolean(link || bold || italic);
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
