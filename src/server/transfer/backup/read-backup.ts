import { createHash } from 'node:crypto';
import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import * as z from 'zod';
import { mediaHash } from '../../media/identify.ts';
import { explainFileError } from '../file-errors.ts';
import {
  BATCH_BYTES,
  type BackupHeader,
  type BackupPicture,
  type BackupTable,
  endSchema,
  FORMAT,
  headerSchema,
  pictureSchema,
  signatureSchema,
  tableSchema,
} from './format.ts';

const GZIP = Buffer.from([0x1f, 0x8b]);
const NEWLINE = 0x0a;
const UTF_8 = new TextDecoder();

const entrySchema = z.union([tableSchema, pictureSchema, endSchema]);

export type BackupPart =
  | { header: BackupHeader }
  | { table: BackupTable }
  /** Rows of the last table, each the text of a JSON array. */
  | { rows: string[] }
  | BackupPicture;

/** Reads the file to its end, and so refuses all that `readBackup` would. */
export async function verifyBackup(path: string): Promise<BackupHeader> {
  let header: BackupHeader | undefined;
  for await (const part of readBackup(path)) {
    if ('header' in part) header = part.header;
  }
  if (!header) throw notABackup(path);
  return header;
}

/** By its first line alone. */
export async function isBackup(path: string): Promise<boolean> {
  const parts = readBackup(path);
  return parts
    .next()
    .then(
      () => true,
      () => false,
    )
    .finally(() => parts.return(undefined));
}

/** Only the last line shows that the file is whole: trust no part until this has returned. */
export async function* readBackup(path: string): AsyncGenerator<BackupPart> {
  const hash = createHash('sha256');
  let state: 'start' | 'tables' | 'ended' = 'start';
  let rows: string[] = [];
  let rowBytes = 0;

  for await (const bytes of readLines(path)) {
    // Git or an editor may have changed the line ends, or added a byte-order mark, which this drops.
    const line = UTF_8.decode(bytes).replace(/\r\n$/, '\n');
    if (line.trim() === '') continue;
    if (state === 'ended') {
      yield readAddedPicture(line, path);
      continue;
    }

    const isRow = line.startsWith('[');
    if (rows.length > 0 && (!isRow || rowBytes > BATCH_BYTES)) {
      yield { rows };
      rows = [];
      rowBytes = 0;
    }

    if (state === 'start') {
      yield { header: readHeader(line, path) };
      state = 'tables';
    } else if (isRow) {
      rows.push(line);
      rowBytes += bytes.length;
    } else {
      const entry = readEntry(line, path);
      if ('table' in entry) yield { table: entry };
      else if ('picture' in entry) yield entry;
      else if (entry.sha256 === hash.copy().digest('hex')) state = 'ended';
      else throw damaged(path, 'its contents do not match its checksum');
    }
    hash.update(line);
  }

  if (state === 'start') throw notABackup(path);
  if (state === 'tables') throw cutOff(path);
}

function readHeader(line: string, path: string): BackupHeader {
  const signature = parseLine(line, signatureSchema);
  if (!signature) throw line.startsWith('{"watchdesk"') ? cutOff(path) : notABackup(path);
  if (signature.format > FORMAT) {
    throw new Error(
      `${path} has the newer backup format ${signature.format}, and this Watchdesk reads format ${FORMAT}. Upgrade first.`,
    );
  }

  const header = parseLine(line, headerSchema);
  if (!header) throw damaged(path, 'its first line is incomplete');
  return header;
}

function readEntry(line: string, path: string): z.infer<typeof entrySchema> {
  const entry = parseLine(line, entrySchema);
  if (entry) return entry;
  throw line.endsWith('\n')
    ? damaged(path, 'it has a line that is not part of a backup')
    : cutOff(path);
}

/** The portal adds them to a download. The checksum can't cover them, but their names do. */
function readAddedPicture(line: string, path: string): BackupPicture {
  if (!line.endsWith('\n')) throw cutOff(path);

  const added = parseLine(line, pictureSchema);
  if (!added?.base64) throw damaged(path, 'it goes on after its last line');
  if (!added.picture.startsWith(mediaHash(Buffer.from(added.base64, 'base64')))) {
    throw damaged(path, `the picture ${added.picture} does not match its name`);
  }
  return added;
}

function parseLine<T>(line: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** Lines with their line feeds. Node's readline would also split at U+2028 in a text. */
async function* readLines(path: string): AsyncGenerator<Buffer> {
  let pieces: Buffer[] = [];

  for await (const chunk of readChunks(path)) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      yield Buffer.concat([...pieces, chunk.subarray(start, end + 1)]);
      pieces = [];
      start = end + 1;
    }
    pieces.push(chunk.subarray(start));
  }

  const rest = Buffer.concat(pieces);
  if (rest.length > 0) yield rest;
}

async function* readChunks(path: string): AsyncGenerator<Buffer> {
  try {
    const file = await open(path);
    try {
      const { buffer } = await file.read(Buffer.alloc(GZIP.length), { position: 0 });
      const bytes = file.createReadStream({ start: 0 });
      // The pipeline hands an error of either stream to the one that is read here.
      yield* buffer.equals(GZIP) ? pipeline(bytes, createGunzip(), () => {}) : bytes;
    } finally {
      await file.close();
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'Z_BUF_ERROR') throw cutOff(path);
    if (code === 'Z_DATA_ERROR') throw damaged(path, 'it cannot be decompressed');
    throw explainFileError(error, `Cannot read ${path}`);
  }
}

function notABackup(path: string): Error {
  return new Error(`${path} is not a Watchdesk backup.`);
}

function cutOff(path: string): Error {
  return new Error(`${path} is cut off: its end is missing. Copy it again, or use another backup.`);
}

function damaged(path: string, reason: string): Error {
  return new Error(`${path} is damaged: ${reason}. Use another backup.`);
}
