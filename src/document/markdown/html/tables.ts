import { separated } from '../build.ts';
import { type Inline, inlineText, type MarkdownBlock, paragraph, textRun } from '../tree.ts';
import { childElements, type HtmlElement, isElement, textOf } from './dom.ts';
import { unmerged } from './merged-cells.ts';
import { declarationsOf, isHidden } from './styles.ts';

/** Reads a cell, given the section and the row that it stands in. */
type ReadCell = (cell: HtmlElement, ancestors: HtmlElement[]) => MarkdownBlock[];

const PARTS: Record<string, RegExp> = {
  table: /^(caption|thead|tbody|tfoot|tr)$/,
  thead: /^tr$/,
  tbody: /^tr$/,
  tfoot: /^tr$/,
  tr: /^t[dh]$/,
};

/** Whether all its words stand in cells. Any other table is read like ordinary blocks. */
export function isWellFormed(part: HtmlElement): boolean {
  const expected = PARTS[part.name];
  return (
    !expected ||
    part.children.every((child) =>
      isElement(child) && expected.test(child.name) ? isWellFormed(child) : !textOf(child).trim(),
    )
  );
}

/** A grid of running text stays a table. One that only lays out a page gives up its cells in order. */
export function tableBlocks(
  table: HtmlElement,
  isSheet: boolean,
  readCell: ReadCell,
): MarkdownBlock[] {
  const sections = [table, ...childElements(table, 'thead', 'tbody', 'tfoot')];
  const elements = sections.flatMap((section) =>
    childElements(section, 'tr')
      .filter((row) => !isHidden(row, declarationsOf(row, new Map())))
      .map((row) => ({
        section,
        row,
        cells: childElements(row, 'td', 'th'),
      })),
  );

  const rows = elements.map(({ section, row, cells }) =>
    cells.map((cell) => readCell(cell, [section, row])),
  );
  const caption = childElements(table, 'caption').flatMap((element) => readCell(element, []));

  const [first, second] = elements;
  const hasHeader =
    (isHeaderRow(first?.cells) && !isHeaderRow(second?.cells)) ||
    (table.attribs.role !== 'presentation' && isBoldRow(rows[0]) && !isBoldRow(rows[1])) ||
    (first?.section.name === 'thead' && second?.section.name !== 'thead');
  const isGrid = elements.every(
    ({ cells }) =>
      cells.length === first?.cells.length &&
      !cells.some((cell) => Number(cell.attribs.rowspan) > 1),
  );
  const hasOnlyText = rows
    .flat()
    .every((cell) => isRunningText(hasHeader || isSheet ? unlisted(cell) : cell));

  // Word processors mark no header, so there the shape has to tell.
  const isShort = (cell: MarkdownBlock[]): boolean => cell.length <= 1;
  const looksLikeData =
    table.attribs.role !== 'presentation' &&
    (first?.cells.length ?? 0) > 1 &&
    rows[0]?.every(isShort) &&
    rows.every((row) => row.some((cell) => cell.length === 1) || row.every(isShort));

  if ((hasHeader || isSheet || (looksLikeData && isGrid)) && second && hasOnlyText) {
    const read = rows.map((row) => row.map((cell) => asOneLine(unlisted(cell))));
    const lines = isGrid
      ? read
      : unmerged(
          elements.map(({ cells }) => cells),
          read,
        );
    // Where headings stand beside their values, the first row is one like the others.
    const hasSideHeadings =
      !hasHeader && second.cells[0]?.name === 'th' && first?.cells[1]?.name === 'td';
    const blank = hasSideHeadings ? [first.cells.map(() => [])] : [];
    if (lines) return [...caption, { type: 'table', rows: [...blank, ...lines] }];
  }
  return [...caption, ...rows.flatMap(rowBlocks)];
}

function isHeaderRow(cells: HtmlElement[] = []): boolean {
  return cells.every((cell) => cell.name === 'th');
}

/** Blog editors make a header row by setting it in bold. */
function isBoldRow(cells: MarkdownBlock[][] = []): boolean {
  const isBold = (run: Inline): boolean => !!run.bold || !inlineText([run]).trim();
  return (
    cells.length > 1 && cells.every((cell) => cell.length === 1 && asOneLine(cell).every(isBold))
  );
}

function rowBlocks(cells: MarkdownBlock[][]): MarkdownBlock[] {
  const filled = cells.filter((cell) => cell.length > 0);
  if (filled.length < 2 || !filled.every((cell) => cell.length === 1 && isRunningText(cell)))
    return filled.flat();

  return [paragraph(...filled.flatMap((cell) => [textRun(' | '), ...asOneLine(cell)]).slice(1))];
}

function isRunningText(cell: MarkdownBlock[]): boolean {
  return cell.every(
    (block) => block.type === 'paragraph' || (block.type === 'code' && !block.text.includes('\n')),
  );
}

/** A cell holds one line, so a list's items stand in a row, as do lines of code that has no shape. */
function unlisted(cell: MarkdownBlock[]): MarkdownBlock[] {
  return cell.flatMap((block) => {
    if (block.type === 'code' && !/^\s/m.test(block.text)) {
      return block.text.split('\n').map((text) => ({ ...block, text }));
    }
    if (block.type !== 'list' || !block.items.every(isRunningText)) return block;
    return paragraph(...separated(block.items.map(asOneLine), '; '));
  });
}

function asOneLine(cell: MarkdownBlock[]): Inline[] {
  return cell
    .flatMap((block): Inline[] => {
      if (block.type === 'code') return [textRun(' '), { ...textRun(block.text), code: true }];
      return 'content' in block ? [textRun(' '), ...block.content] : [];
    })
    .slice(1);
}
