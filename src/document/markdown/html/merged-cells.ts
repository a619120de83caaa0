import type { Inline } from '../tree.ts';
import type { HtmlElement } from './dom.ts';

/** Both keep the table in proportion to its HTML. */
const PLACES_PER_CELL = 4;
const LONGEST_REPEATED = 80;

/**
 * Markdown merges no cells, so a merged one is repeated in the places that it covers. `contents`
 * are those of `cells`. Undefined if the table would grow too much, or its rows differ in length.
 */
export function unmerged(cells: HtmlElement[][], contents: Inline[][][]): Inline[][][] | undefined {
  const grid: Inline[][][] = cells.map(() => []);
  let placesLeft = PLACES_PER_CELL * cells.flat().length;

  for (const [row, places] of grid.entries()) {
    let column = 0;
    for (const [index, { attribs }] of (cells[row] ?? []).entries()) {
      while (places[column]) column++;

      const width = spanOf(attribs.colspan);
      const covered = grid.slice(row, row + spanOf(attribs.rowspan));
      placesLeft -= width * covered.length;
      if (placesLeft < 0) return undefined;

      const content = contents[row]?.[index] ?? [];
      // Excel also writes a span where a long text only runs on over its empty neighbours.
      const isMerged = !/mso-ignore:\s*colspan/.test(attribs.style ?? '');
      const repeated = isMerged && sizeOf(content) <= LONGEST_REPEATED ? content : [];
      for (const line of covered) {
        for (let at = column; at < column + width; at++) line[at] = repeated;
      }
      places[column] = content;
    }
  }

  const columns = grid[0]?.length;
  const isFull = (places: Inline[][]): boolean => Object.keys(places).length === places.length;
  return grid.every((places) => places.length === columns && isFull(places)) ? grid : undefined;
}

function spanOf(attribute = ''): number {
  return Math.max(1, Number.parseInt(attribute, 10) || 1);
}

/** A picture is never repeated. */
function sizeOf(content: Inline[]): number {
  return content.reduce((size, run) => {
    if (run.type === 'text') return size + run.text.length + (run.link?.href.length ?? 0);
    return run.type === 'break' ? size + 1 : Number.POSITIVE_INFINITY;
  }, 0);
}
