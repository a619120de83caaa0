import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { lstat, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql } from 'kysely';
import type { Database } from '../../platform/db/database.ts';
import { hasSchema, listMigrations } from '../../platform/db/migrate.ts';
import { syncToDisk } from '../../platform/files/folder-store.ts';
import type { Services } from '../../platform/services.ts';
import { explainFileError } from '../file-errors.ts';
import { backupHasContent, countContent } from './content.ts';
import { dump } from './dump.ts';
import type { RowCounts } from './format.ts';
import { IncompleteBackupError, incompleteName } from './incomplete.ts';
import { type PictureOptions, savePictures } from './pictures.ts';
import { isBackup } from './read-backup.ts';
import { EVERYTHING } from './selection.ts';

/** Ends the name of a backup that is being written. Only a crash leaves one behind. */
export const UNFINISHED = '.unfinished';

/** Writes the database at one moment, and its pictures. A name that ends in .gz is compressed. */
export async function writeBackup(
  services: Pick<Services, 'db' | 'files' | 'now' | 'readAtLength'>,
  path: string,
  options: PictureOptions = {},
): Promise<RowCounts> {
  const { db, now } = services;
  if (!(await hasSchema(db))) {
    throw new Error('This database has no Watchdesk tables. Check DATA_DIR and DATABASE_URL.');
  }

  await refuseClearSecrets(db);

  const existing = await lstat(path).catch(() => undefined);
  if (existing && !existing.isFile()) {
    throw new Error(`${path} is not an ordinary file. Give the name of the file to write.`);
  }
  if (existing?.size && !(await isBackup(path))) {
    throw new Error(`${path} is no backup, and would be overwritten. Choose another name.`);
  }
  // Typing `backup` for `restore` must not destroy the only copy.
  if (existing && !(await countContent(db)) && (await backupHasContent(path))) {
    throw new Error(
      `This database is empty, and ${path} is a backup that is not. Check DATA_DIR and DATABASE_URL, or choose another name.`,
    );
  }

  const counts: RowCounts = {};
  const missing: string[] = [];
  const temporary = `${path}.${randomUUID()}${UNFINISHED}`;

  async function write(source: Database): Promise<void> {
    const pieces = dump(source, {
      now: now(),
      selection: EVERYTHING,
      counts,
      pictureLines: (names) => savePictures(services, names, path, options, missing),
    });
    const text = Readable.from(pieces, { highWaterMark: 1 });
    const file = createWriteStream(temporary, { flags: 'wx', mode: 0o600, flush: true });
    await pipeline([text, ...(path.endsWith('.gz') ? [createGzip({ level: 3 })] : []), file]);
  }

  try {
    await (services.readAtLength ? services.readAtLength(write) : write(db));
    await rename(temporary, missing.length > 0 ? incompleteName(path) : path);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => {});
    throw explainFileError(error, `Cannot write ${path}`);
  }

  await syncToDisk(dirname(path));
  if (missing.length > 0) throw new IncompleteBackupError(incompleteName(path), missing);
  return counts;
}

/** A backup migrates nothing, and one release kept the secrets of second factors unsealed. */
async function refuseClearSecrets(db: Database): Promise<void> {
  const applied = await listMigrations(db);
  if (!applied.includes('019-colleagues') || applied.includes('024-safety')) return;

  const { rows } = await sql`select 1 from second_factors limit 1`.execute(db);
  if (rows.length > 0) {
    throw new Error(
      'This database has not been upgraded yet, so a backup would show the secrets of its second factors. Start or deploy this release once, which seals them, and try again.',
    );
  }
}
