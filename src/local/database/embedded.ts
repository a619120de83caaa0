import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { type PostgresPool, type PostgresPoolClient, sql } from 'kysely';
import { createDatabase, type Database } from '../../server/platform/db/database.ts';
import { DatabaseUnavailableError } from '../../server/platform/db/errors.ts';
import type { EmbeddedOptions, WorkerReply, WorkerRequest } from './embedded-worker.ts';

const ENTRY = new URL('../../../bin/load-typescript.mjs', import.meta.url);
const WORKER = new URL('embedded-worker.ts', import.meta.url);

/** Postgres inside this process. It has one connection, so transactions take turns. */
export async function openEmbedded(options: EmbeddedOptions): Promise<Database> {
  const worker = new Worker(ENTRY, { argv: [WORKER.href], execArgv: [], workerData: options });
  await once(worker, 'message');

  const db = createDatabase(singleConnectionPool(worker));
  // Kysely closes only a pool that it has used.
  await sql`select 1`.execute(db);
  return db;
}

function singleConnectionPool(worker: Worker): PostgresPool {
  let lastTurn = Promise.resolve();
  let failure: Error | undefined;
  const waiting: ((reply: WorkerReply | Error) => void)[] = [];

  worker.on('message', (reply: WorkerReply) => waiting.shift()?.(reply));
  worker.on('error', (error) => {
    failure = new DatabaseUnavailableError(error);
    for (const settle of waiting.splice(0)) settle(failure);
  });

  async function send(request: WorkerRequest): Promise<WorkerReply['result']> {
    if (failure) throw failure;

    worker.postMessage(request);
    const reply = await new Promise<WorkerReply | Error>((resolve) => waiting.push(resolve));
    if (reply instanceof Error) throw reply;
    if (reply.error) throw Object.assign(new Error(reply.error.message), reply.error);
    return reply.result;
  }

  async function connect(): Promise<PostgresPoolClient> {
    const previousTurn = lastTurn;
    const { promise, resolve } = Promise.withResolvers<void>();
    lastTurn = promise;
    await previousTurn;

    const query = (text: string, parameters: unknown[]) => send({ sql: text, parameters });
    // The type's other overload is for cursors, which nothing here uses.
    return { query: query as unknown as PostgresPoolClient['query'], release: () => resolve() };
  }

  async function end(): Promise<void> {
    const client = await connect();
    if (!failure) await send('close');

    failure = new DatabaseUnavailableError(new Error('it was closed'));
    client.release();
    await worker.terminate();
  }

  return { connect, end, options: {} };
}
