import type { StateBlock } from 'markdown-it';

const DELIMITER_ROW = /^[-:| \t]+$/;

/** Narrower tables can't grow much, and no real one has so many more cells than characters. */
const NARROW = 8;
const SPARE_CELLS = 200;
const ROWS_JUDGED = 2000;

/**
 * Short rows are filled up to the header's width, so a wide header over many of them would become
 * thousands of times its size. Such a table is shown as it was typed.
 */
export function sparseTable(state: StateBlock, start: number, endLine: number): boolean {
  const lineAt = (line: number): string => state.getLines(line, line + 1, state.blkIndent, false);
  const lengthOf = (line: number): number => (state.eMarks[line] ?? 0) - (state.bMarks[line] ?? 0);

  const delimiters = start + 2 < endLine ? lineAt(start + 1) : '';
  const columns = DELIMITER_ROW.test(delimiters) ? (delimiters.match(/-+/g)?.length ?? 0) : 0;
  if (columns <= NARROW) return false;

  let [end, surplus] = [start + 2, 0];
  for (; end < endLine && !state.isEmpty(end); end++) {
    if (surplus > SPARE_CELLS) continue;
    if (end - start > ROWS_JUDGED) return false;
    surplus += columns - lengthOf(end);
  }
  if (surplus <= SPARE_CELLS) return false;

  const token = state.push('code_block', 'code', 0);
  token.content = state.getLines(start, end, state.blkIndent, true);
  token.map = [start, end];
  state.line = end;
  return true;
}
