// This build brings its own Buffer, so it runs in the browser and in Node alike.
import { parse } from 'csv-parse/browser/esm/sync';
import { ExportError } from './export-error.ts';

const DELIMITERS = [',', ';', '\t', '|'];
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
  const utf16 = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(utf16 ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new ExportError('posts.csv is not in UTF-8. Save it again as "CSV UTF-8".');
  }
}

function readRecords(lines: string[], headerIndex: number): { line: number; values: string[] }[] {
  const cellsWith = (delimiter: string): number => lines[headerIndex]?.split(delimiter).length ?? 0;
  const delimiter = DELIMITERS.reduce((best, next) =>
    cellsWith(next) > cellsWith(best) ? next : best,
  );

  // Blanking the lines above the header keeps the line numbers true.
  const text = lines.map((line, index) => (index < headerIndex ? '' : line)).join('\n');
  const records: { line: number; values: string[] }[] = [];
  try {
    parse(text, {
      delimiter,
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_records_with_empty_values: true,
      on_record(values, { lines: line }) {
        records.push({ line, values: values.map((value) => value.trim()) });
        return null;
      },
    });
  } catch {
    const line = (records.at(-1)?.line ?? headerIndex) + 1;
    throw new ExportError(`posts.csv, line ${line}: a quotation mark is never closed.`);
  }
  return records;
}
