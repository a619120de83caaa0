import { constants, cp, rm, stat, statfs } from 'node:fs/promises';
import { sql } from 'kysely';
import pLimit from 'p-limit';
import { MB } from '../../lib/bytes.ts';
import type { Database } from '../../server/platform/db/database.ts';
import { openEmbedded } from './embedded.ts';

/** A smaller database is read in less time than a second Postgres takes to start. */
const WORTH_COPYING = 24 * MB;
/** For the log, and for the site to go on writing. */
const SPARE_ROOM = 400 * MB;
/** Some file systems keep times to two seconds. */
const CLOCK_STEP_MS = 2000;

const oneAtATime = pLimit(1);

/**
 * The embedded database has one connection, so a long read would hold up every request. This gives
 * `read` a copy of the folder as it was at one moment, in a Postgres of its own.
 */
export async function readStillCopy<T>(
  db: Database,
  folder: string,
  read: (db: Database) => Promise<T>,
): Promise<T> {
  const { rows } = await sql<{ size: number }>`
    select pg_database_size(current_database()) as size
  `.execute(db);
  const size = rows[0]?.size ?? 0;
  const { bavail, bsize } = await statfs(folder);
  if (size < WORTH_COPYING || bavail * bsize < size + SPARE_ROOM) return read(db);

  return oneAtATime(async () => {
    const target = `${folder}.copy`;
    try {
      await copyFolder(db, folder, target);
      const copy = await openEmbedded({ folder: target, isThrowaway: true });
      return await read(copy).finally(() => copy.destroy());
    } finally {
      await rm(target, { recursive: true, force: true });
    }
  });
}

/** Requests wait only for the second pass, which copies what has changed during the first. */
async function copyFolder(db: Database, folder: string, target: string): Promise<void> {
  const options = { recursive: true, mode: constants.COPYFILE_FICLONE };
  await rm(target, { recursive: true, force: true });

  let since = Date.now() - CLOCK_STEP_MS;
  await cp(folder, target, options).catch((error: NodeJS.ErrnoException) => {
    // Postgres has removed a file meanwhile.
    if (error.code !== 'ENOENT') throw error;
    since = 0;
  });

  async function filter(path: string): Promise<boolean> {
    const file = await stat(path);
    return file.isDirectory() || file.ctimeMs >= since;
  }
  await db.connection().execute(() => cp(folder, target, { ...options, filter }));
}
