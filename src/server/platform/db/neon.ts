import { Pool, types } from '@neondatabase/serverless';
import { createDatabase, type Database } from './database.ts';
import type { Patience } from './pool.ts';
import { poolOptions, resilientPool } from './pool.ts';

/** Connects at the first query. In a function, destroy it before the request ends. */
export function openNeon(url: string, patience?: Patience): Database {
  return createDatabase(resilientPool(new Pool(poolOptions(url, types, patience)), patience));
}
