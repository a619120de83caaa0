// PGlite blocks its thread while it works, so it gets one of its own.
import { readFile } from 'node:fs/promises';
import { workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { expose } from 'comlink';
import type { PostgresQueryResult } from 'kysely';
import { TYPE_PARSERS } from '../../server/platform/db/database.ts';
import { findLosses, readReceipt, writeReceipt } from './receipt.ts';
import { SYNC_SETTINGS, SyncingFS } from './syncing-fs.ts';

export interface EmbeddedOptions {
  /** Without one, the database lives in memory. */
  folder?: string;
  /** A dump of an empty database, which loads far faster than one is created. */
  template?: string;
  /** The file that tells what was committed last. A database that lacks that is not opened. */
  receipt?: string;
  /** Nothing is synced. */
  isThrowaway?: boolean;
}

/** The defaults are a server's: they would hold 128 MB of memory and up to 1 GB of log. */
const TUNING = ['shared_buffers=24MB', 'min_wal_size=32MB', 'max_wal_size=128MB'];

const { folder, template, receipt, isThrowaway }: EmbeddedOptions = workerData;

const fs = folder && !isThrowaway ? new SyncingFS(folder) : undefined;
const settings = [...TUNING, ...(fs ? SYNC_SETTINGS : [])];

const pglite = await PGlite.create({
  dataDir: folder,
  fs,
  loadDataDir: template ? new Blob([await readFile(template)]) : undefined,
  startParams: [...PGlite.defaultStartParams, ...settings.flatMap((setting) => ['-c', setting])],
  parsers: TYPE_PARSERS,
});

let syncsAtReceipt = fs?.syncs;

/** Only a commit that wrote something has synced, so a read costs no receipt. */
async function keepReceipt(): Promise<void> {
  if (!receipt || fs?.syncs === syncsAtReceipt || pglite.isInTransaction()) return;

  await writeReceipt(pglite, receipt).catch((error: Error) =>
    console.error(`${receipt} could not be written: ${error.message}`),
  );
  syncsAtReceipt = fs?.syncs;
}

const acknowledged = receipt && readReceipt(receipt);
const losses = acknowledged ? await findLosses(pglite, acknowledged) : [];

const postgres = {
  losses: () => losses,
  close: () => pglite.close(),

  async query(sql: string, parameters: unknown[]): Promise<PostgresQueryResult<unknown>> {
    const { rows, affectedRows = 0 } = await pglite
      .query(sql, parameters)
      .catch(({ message, code, constraint }) => {
        // Only a plain object keeps these fields on its way to the other thread.
        throw { message, code, constraint };
      });
    await keepReceipt();

    // Kysely reports a row count only for the commands that change rows.
    return { rows, rowCount: affectedRows, command: 'UPDATE' };
  },
};

export type PostgresThread = typeof postgres;

expose(postgres, workerData.port);
