import { Pool, types } from '@neondatabase/serverless';
import { createDatabase, type Database } from './database.ts';
import type { Patience } from './pool.ts';
import { poolOptions, resilientPool } from './pool.ts';

/**
 * Connects at the first query, which waits for `prepare`. In a function, destroy it before the
 * request ends.
 */
export function openNeon(
  url: string,
  patience?: Patience,
  prepare?: (db: Database) => Promise<void>,
): Database {
  return createDatabase(async () => {
    const pool = resilientPool(new Pool(poolOptions(url, types, patience)), patience);
    await prepare?.(createDatabase(pool)).catch(async (error: unknown) => {
      await pool.end();
      throw error;
    });
    return pool;
  });
}
