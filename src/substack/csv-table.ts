import { getEncoding } from 'encoding-sniffer/sniffer';
import Papa from 'papaparse';
import { ExportError } from './export-error.ts';

const HEADER = /(^|[,;\t|])[\s"']*post[\s_-]?id[\s"']*([,;\t|]|$)/i;

export interface CsvRow {
  line: number;
  /** By column name in lower case, without separators: `postid`. */
  cells: Record<string, string>;
}

/** The table in posts.csv, whatever a spreadsheet has put above it and between its cells. */
export function readCsvTable(bytes: Uint8Array): { columns: string[]; rows: CsvRow[] } {
  const lines = decode(bytes).split(/\r\n|\r|\n/);
  const headerIndex = lines.findIndex((line) => HEADER.test(line));
  if (headerIndex < 0) {
    throw new ExportError('posts.csv has no header row with the column post_id.');
  }

  const [header, ...records] = readRecords(lines, headerIndex);
  const columns = (header?.values ?? []).map(columnKey);
  const repeated = columns.find((name, index) => name && columns.indexOf(name) !== index);
  if (repeated) {
    const name = header?.values[columns.indexOf(repeated)];
    throw new ExportError(`posts.csv has the column ${name} twice. Remove one.`);
  }

  const rows = records.map(({ line, values }) => {
    if (values.slice(columns.length).some(Boolean)) {
      throw new ExportError(
        `posts.csv, line ${line}: the row has ${values.length} cells, but the header has ${columns.length}. A cell that holds the separator needs quotation marks.`,
      );
    }
    return { line, cells: Object.fromEntries(columns.map((name, i) => [name, values[i] ?? ''])) };
  });
  return { columns, rows };
}

export function columnKey(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d]/g, '');
}

function decode(bytes: Uint8Array): string {
  const encoding = getEncoding(bytes, { transportLayerEncodingLabel: 'utf-8' });
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new ExportError('posts.csv is not in UTF-8. Save it again as "CSV UTF-8".');
  }
}

function readRecords(lines: string[], headerIndex: number): { line: number; values: string[] }[] {
  const text = lines.slice(headerIndex).join('\n');
  const { delimiter } = Papa.parse(lines[headerIndex] ?? '').meta;
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });

  let nextLine = headerIndex + 1;
  const records = data.map((cells) => {
    const line = nextLine;
    nextLine += cells.join('').split('\n').length;
    return { line, values: cells.map((cell) => cell.trim()) };
  });

  const unclosed = errors.find(({ code }) => code === 'MissingQuotes');
  if (unclosed) {
    const line = records[unclosed.row ?? 0]?.line;
    throw new ExportError(`posts.csv, line ${line}: a quotation mark is never closed.`);
  }
  return records.filter(({ values }) => values.some(Boolean));
}
