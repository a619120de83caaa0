import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { lstat, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql } from 'kysely';
import type { Database } from '../../platform/db/database.ts';
import { hasSchema } from '../../platform/db/migrate.ts';
import type { Services } from '../../platform/services.ts';
import { explainFileError } from '../file-errors.ts';
import { backupHasContent, countContent } from './content.ts';
import { dump } from './dump.ts';
import type { RowCounts } from './format.ts';

/** Ends the name of a backup that is being written. Only a crash leaves one behind. */
export const UNFINISHED = '.unfinished';

/** Writes the whole database as it is at one moment. A name that ends in .gz is compressed. */
export async function writeBackup(
  { db, now }: Pick<Services, 'db' | 'now'>,
  path: string,
): Promise<RowCounts> {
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
    await inSnapshot(db, async (trx) => {
      const text = Readable.from(dump(trx, now(), counts), { highWaterMark: 1 });
      const file = createWriteStream(temporary, { flags: 'wx', mode: 0o600, flush: true });
      await pipeline([text, ...(path.endsWith('.gz') ? [createGzip({ level: 3 })] : []), file]);
    });
    await rename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => {});
    throw explainFileError(error, `Cannot write ${path}`);
  }

  await syncFolder(dirname(path));
  return counts;
}

function inSnapshot(db: Database, read: (trx: Database) => Promise<void>): Promise<void> {
  return db
    .transaction()
    .setIsolationLevel('repeatable read')
    .setAccessMode('read only')
    .execute(async (trx) => {
      // A table that a migration rewrites would look empty to an older snapshot.
      const { rows } = await sql`
        select 1 where pg_try_advisory_xact_lock_shared(hashtext('migrate'))
      `.execute(trx);
      if (rows.length === 0) {
        throw new Error('The database is being upgraded or restored. Try again in a moment.');
      }
      await read(trx.withoutPlugins());
    });
}

/** Makes the new name outlast a power cut. */
async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;

  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}
