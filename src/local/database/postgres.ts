import pg from 'pg';
import { createDatabase, type Database } from '../../server/platform/db/database.ts';
import type { Patience } from '../../server/platform/db/pool.ts';
import { poolOptions, resilientPool } from '../../server/platform/db/pool.ts';

/** How often work that is still going on makes sure that its server is there. */
const PROBE_MS = 1000;

/** Any ordinary Postgres, over TCP. */
export function openPostgres(url: string, patience?: Patience): Database {
  const options = poolOptions(url, pg.types, patience);
  const pool = new pg.Pool(options);
  abandonWhenSilent(pool, options);
  return createDatabase(resilientPool(pool, patience));
}

/**
 * A server that is frozen or cut off closes no connection, so a query would wait for many minutes.
 * A time limit would also end a long restore. What tells them apart is whether a new client gets in.
 */
function abandonWhenSilent(pool: pg.Pool, options: pg.ClientConfig): void {
  const watches = new Map<pg.PoolClient, NodeJS.Timeout>();
  let isProbing = false;

  async function probe(): Promise<void> {
    if (isProbing) return;

    isProbing = true;
    const waiting = [...watches];
    const isSilent = !(await isAnswering(options));
    isProbing = false;

    for (const [client, watch] of isSilent ? waiting : []) {
      if (watches.get(client) === watch) client.connection.stream.destroy();
    }
  }

  pool.on('acquire', (client) => watches.set(client, setInterval(probe, PROBE_MS).unref()));
  pool.on('release', (_error, client) => {
    clearInterval(watches.get(client));
    watches.delete(client);
  });
}

async function isAnswering(options: pg.ClientConfig): Promise<boolean> {
  const client = new pg.Client(options).on('error', () => {});
  try {
    await client.connect();
    void client.end();
    return true;
  } catch (error) {
    // A refusal, such as of one connection too many, is an answer.
    return error instanceof pg.DatabaseError;
  }
}
