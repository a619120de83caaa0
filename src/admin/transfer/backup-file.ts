import { BACKUP_PART_BYTES } from '../../contract/transfer.ts';
import { mediaPath } from '../../lib/media.ts';
import { readResponse } from '../api/index.ts';
import { fetchPicture } from './fetch-picture.ts';

export interface BackupFile {
  file: Blob;
  pictures: number;
  /** Pictures that the backup names and the site doesn't have. */
  missing: number;
}

/**
 * A kept backup, followed by its pictures. It is put together here, because no answer of a function
 * may pass 6 MB. Gzip files that are joined read as one.
 */
export async function backupFile(
  name: string,
  onProgress: (text: string) => void,
): Promise<BackupFile> {
  // The browser may keep a Blob on disk, so years of pictures need not fit into memory.
  const parts: Blob[] = [];
  do {
    const input = { params: { name }, query: { part: parts.length } };
    parts.push(await (await readResponse('GET /api/admin/backups/:name', input)).blob());
  } while (parts.at(-1)?.size === BACKUP_PART_BYTES);

  const names = await picturesNamedIn(new Blob(parts));
  let missing = 0;

  for (const [index, picture] of names.entries()) {
    onProgress(` picture ${index + 1} of ${names.length}`);
    const bytes = await fetchPicture(mediaPath(picture));
    if (bytes) parts.push(await gzipped(JSON.stringify({ picture, base64: base64Of(bytes) })));
    else missing++;
  }
  return { file: new Blob(parts, { type: 'application/gzip' }), pictures: names.length, missing };
}

/** Unpacking also shows that the parts have arrived whole. */
async function picturesNamedIn(backup: Blob): Promise<string[]> {
  const text = backup
    .stream()
    .pipeThrough(new DecompressionStream('gzip'))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  const names: string[] = [];

  let unfinished = '';
  for (let piece = await text.read(); !piece.done; piece = await text.read()) {
    const lines = (unfinished + piece.value).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines)
      if (line.startsWith('{"picture"')) names.push(JSON.parse(line).picture);
  }
  return names;
}

function base64Of(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

function gzipped(line: string): Promise<Blob> {
  const stream = new Blob([line, '\n']).stream().pipeThrough(new CompressionStream('gzip'));
  return new Response(stream).blob();
}
