import type { PostgresPool, PostgresPoolClient } from 'kysely';
import { TYPE_PARSERS } from './database.ts';
import { DatabaseUnavailableError } from './errors.ts';

/** Long enough for Neon to wake, short enough that an outage is answered quickly. */
const CONNECT_TIMEOUT_MS = 4000;

interface ErrorSource {
  on(event: 'error', listener: (error: Error) => void): unknown;
}

/** What the pools of `pg` and of Neon's driver have in common. */
interface DriverPool extends ErrorSource {
  connect(): Promise<PostgresPoolClient & ErrorSource>;
  end(): Promise<void>;
}

interface DriverTypes {
  getTypeParser(oid: number): (text: string) => unknown;
}

export function poolOptions(connectionString: string, types: DriverTypes) {
  return {
    connectionString,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    types: { getTypeParser: (oid: number) => TYPE_PARSERS[oid] ?? types.getTypeParser(oid) },
  };
}

/** Makes a lost connection an error of the query that needed it, never the end of the process. */
export function resilientPool(pool: DriverPool): PostgresPool {
  const report = (error: Error): void =>
    console.warn(`Database connection lost: ${error.message || 'no reason given'}`);
  const watched = new WeakSet<ErrorSource>();
  pool.on('error', report);

  return {
    options: {},
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect().catch((cause: unknown) => {
        throw new DatabaseUnavailableError(cause);
      });
      // The pool listens to idle clients only.
      if (!watched.has(client)) client.on('error', report);
      watched.add(client);
      return client;
    },
  };
}
