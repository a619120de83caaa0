import { setTimeout as sleep } from 'node:timers/promises';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import { TYPE_PARSERS } from './database.ts';
import { DatabaseUnavailableError, isWrongLogin } from './errors.ts';

/** How long to wait for a connection, and the pauses before each further attempt. */
export interface Patience {
  timeoutMs: number;
  pausesMs: number[];
}

export const PATIENCE = {
  /** Neon usually wakes in time, and an outage is answered quickly. */
  request: { timeoutMs: 4000, pausesMs: [] },
  /** Both attempts fit a scheduled function. */
  schedule: { timeoutMs: 10_000, pausesMs: [1000] },
  build: { timeoutMs: 20_000, pausesMs: [500, 1500, 4000] },
} satisfies Record<string, Patience>;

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

export function poolOptions(
  connectionString: string,
  types: DriverTypes,
  { timeoutMs }: Patience = PATIENCE.request,
) {
  return {
    connectionString,
    connectionTimeoutMillis: timeoutMs,
    types: { getTypeParser: (oid: number) => TYPE_PARSERS[oid] ?? types.getTypeParser(oid) },
  };
}

/** Makes a lost connection an error of the query that needed it, never the end of the process. */
export function resilientPool(
  pool: DriverPool,
  { pausesMs }: Patience = PATIENCE.request,
): PostgresPool {
  const report = (error: Error): void =>
    console.warn(`Database connection lost: ${error.message || 'no reason given'}`);
  const watched = new WeakSet<ErrorSource>();
  pool.on('error', report);

  return {
    options: {},
    end: () => pool.end(),
    async connect() {
      const client = await connect(pool, pausesMs);
      // The pool listens to idle clients only.
      if (!watched.has(client)) client.on('error', report);
      watched.add(client);
      return client;
    },
  };
}

async function connect(
  pool: DriverPool,
  [pause, ...later]: number[],
): ReturnType<DriverPool['connect']> {
  try {
    return await pool.connect();
  } catch (cause) {
    if (pause === undefined || isWrongLogin(cause)) throw new DatabaseUnavailableError(cause);

    await sleep(pause);
    return connect(pool, later);
  }
}
