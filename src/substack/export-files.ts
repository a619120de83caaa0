import { unzipSync } from 'fflate';
import { ExportError } from './export-error.ts';

/** By path inside the export, with forward slashes. */
export type ExportFiles = Map<string, Uint8Array>;

const MAX_UNPACKED_MB = 500;

/**
 * Only posts.csv and the posts' HTML are ever opened. The rest of an export is subscribers'
 * addresses: email_list.*.csv, and who received and opened each post.
 */
export function isNeeded(path: string): boolean {
  const isMacMetadata = /(^|\/)(__MACOSX\/|\._)/.test(path);
  return !isMacMetadata && /(^|\/)(posts\.csv|posts\/[^/]+\.html)$/i.test(path);
}

export function unzipExport(zip: Uint8Array): ExportFiles {
  // Windows' own tools have written backslashes into zips.
  const pathOf = (name: string): string => name.replaceAll('\\', '/');
  let unpackedBytes = 0;

  try {
    const entries = unzipSync(zip, {
      filter({ name, originalSize }) {
        if (!isNeeded(pathOf(name))) return false;

        unpackedBytes += originalSize;
        if (unpackedBytes > MAX_UNPACKED_MB * 1024 * 1024) {
          throw new ExportError(`The posts in this zip take more than ${MAX_UNPACKED_MB} MB.`);
        }
        return true;
      },
    });
    return new Map(Object.entries(entries).map(([name, bytes]) => [pathOf(name), bytes]));
  } catch (error) {
    if (error instanceof ExportError) throw error;
    throw new ExportError(
      'This file is not a zip, or it is damaged. Download the export from Substack again.',
      { cause: error },
    );
  }
}
