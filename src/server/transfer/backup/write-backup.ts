import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { lstat, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { hasSchema } from '../../platform/db/migrate.ts';
import type { Services } from '../../platform/services.ts';
import { explainFileError } from '../file-errors.ts';
import { backupHasContent, countContent } from './content.ts';
import { dump } from './dump.ts';
import type { RowCounts } from './format.ts';
import { type PictureOptions, savePictures } from './pictures.ts';

/** Ends the name of a backup that is being written. Only a crash leaves one behind. */
export const UNFINISHED = '.unfinished';

/** Writes the database at one moment, and its pictures. A name that ends in .gz is compressed. */
export async function writeBackup(
  services: Pick<Services, 'db' | 'files' | 'now'>,
  path: string,
  options: PictureOptions = {},
): Promise<RowCounts> {
  const { db, now } = services;
  if (!(await hasSchema(db))) {
    throw new Error('This database has no Watchdesk tables. Check DATA_DIR and DATABASE_URL.');
  }

  const existing = await lstat(path).catch(() => undefined);
  if (existing && !existing.isFile()) {
    throw new Error(`${path} is not an ordinary file. Give the name of the file to write.`);
  }
  // Typing `backup` for `restore` must not destroy the only copy.
  if (existing && !(await countContent(db)) && (await backupHasContent(path))) {
    throw new Error(
      `This database is empty, and ${path} is a backup that is not. Check DATA_DIR and DATABASE_URL, or choose another name.`,
    );
  }

  const counts: RowCounts = {};
  const temporary = `${path}.${randomUUID()}${UNFINISHED}`;
  try {
    const pieces = dump(db, now(), counts, (names) => savePictures(services, names, path, options));
    const text = Readable.from(pieces, { highWaterMark: 1 });
    const file = createWriteStream(temporary, { flags: 'wx', mode: 0o600, flush: true });
    await pipeline([text, ...(path.endsWith('.gz') ? [createGzip({ level: 3 })] : []), file]);
    await rename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => {});
    throw explainFileError(error, `Cannot write ${path}`);
  }

  await syncFolder(dirname(path));
  return counts;
}

/** Makes the new name outlast a power cut. */
async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;

  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}
