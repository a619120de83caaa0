import { statfsSync } from 'node:fs';
import { type PostgresPool, type PostgresPoolClient, sql } from 'kysely';
import pLimit from 'p-limit';
import { MB } from '../../lib/bytes.ts';
import { errorCode } from '../../lib/errors.ts';
import { createDatabase, type Database } from '../../server/platform/db/database.ts';
import { DatabaseUnavailableError, DiskFullError } from '../../server/platform/db/errors.ts';
import { EmbeddedThread } from './embedded-thread.ts';
import type { EmbeddedOptions } from './embedded-worker.ts';

// When Postgres can't write its log, it spins for good. So writing stops while there is still room
// for a 16 MB segment of the log and for the pages in memory.
const NEEDED_MB = 32;
/** A single large transaction can fill the disk all the same. */
const STUCK_BELOW_MB = 16;
const STUCK_AFTER_MS = 3000;

const READ_ONLY = '25006';
const DISK_FULL = '53100';

/** Postgres inside this process. It has one connection, so transactions take turns. */
export async function openEmbedded(
  options: EmbeddedOptions,
  freeMb = (): number => freeMegabytesIn(options.folder),
): Promise<Database> {
  const db = createDatabase(
    singleConnectionPool(await EmbeddedThread.start(options), options, freeMb),
  );
  // Kysely closes only a pool that it has used.
  await sql`select 1`.execute(db);
  return db;
}

function singleConnectionPool(
  first: EmbeddedThread,
  options: EmbeddedOptions,
  freeMb: () => number,
): PostgresPool {
  const diskFull = (): Error => new DiskFullError(freeMb(), NEEDED_MB);
  let thread = first;
  const inTurn = pLimit(1);

  /** Resolves with the function that ends the turn. */
  function takeTurn(): Promise<() => void> {
    return new Promise((begin) => void inTurn(() => new Promise<void>(begin)));
  }

  async function followFreeSpace(): Promise<void> {
    const isFull = freeMb() < NEEDED_MB;

    if (thread.failure instanceof DiskFullError) {
      if (isFull) throw diskFull();
      thread = await EmbeddedThread.start(options);
      console.log('There is room on the disk again, and the database has been reopened.');
    }
    if (thread.isReadOnly === isFull) return;

    await query(`set default_transaction_read_only = ${isFull}`, []);
    thread.isReadOnly = isFull;
    if (isFull) console.error(diskFull().message);
    else console.log('There is room on the disk again.');
  }

  async function query(text: string, parameters: unknown[]): Promise<unknown> {
    const watch = setInterval(() => {
      if (freeMb() >= STUCK_BELOW_MB) return;

      console.error(diskFull().message);
      void thread.end(diskFull());
    }, STUCK_AFTER_MS);

    try {
      return await thread.ask((postgres) => postgres.query(text, parameters));
    } catch (error) {
      const code = errorCode(error);
      throw code === DISK_FULL || (code === READ_ONLY && thread.isReadOnly) ? diskFull() : error;
    } finally {
      clearInterval(watch);
    }
  }

  async function connect(): Promise<PostgresPoolClient> {
    const release = await takeTurn();
    try {
      await followFreeSpace();
    } catch (error) {
      release();
      throw error;
    }
    // The type's other overload is for cursors, which nothing here uses.
    return { query: query as unknown as PostgresPoolClient['query'], release };
  }

  async function end(): Promise<void> {
    const release = await takeTurn();
    // Closing writes too. Without it, the next start reads the log instead.
    if (!thread.failure && freeMb() >= STUCK_BELOW_MB)
      await thread.ask((postgres) => postgres.close());

    thread.failure = new DatabaseUnavailableError(new Error('it was closed'));
    await thread.end(thread.failure);
    release();
  }

  return { connect, end, options: {} };
}

function freeMegabytesIn(folder: string | undefined): number {
  if (!folder) return Number.POSITIVE_INFINITY;

  const { bavail, bsize } = statfsSync(folder);
  return Math.floor((bavail * bsize) / MB);
}
