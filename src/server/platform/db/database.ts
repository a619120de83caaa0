import {
  CamelCasePlugin,
  Kysely,
  PostgresAdapter,
  PostgresDialect,
  type PostgresPool,
  sql,
} from 'kysely';
import type { Tables } from './tables.ts';

/** A transaction is a Database too, so a query function serves in and out of one. */
export type Database = Kysely<Tables>;

const INT8 = 20;
const DATE = 1082;
const NUMERIC = 1700;

/** Given to every driver so that they agree: counts are numbers, and dates stay `YYYY-MM-DD`. */
export const TYPE_PARSERS: Record<number, (text: string) => unknown> = {
  [INT8]: Number,
  [NUMERIC]: Number,
  [DATE]: (text) => text,
};

/**
 * Kysely's migrator takes a lock for the session, which leaks behind a pooler when a migration
 * fails, and hides the failure. `migrate` holds one for its transaction instead.
 */
class WithoutSessionLock extends PostgresAdapter {
  override async acquireMigrationLock(): Promise<void> {}
  override async releaseMigrationLock(): Promise<void> {}
}

class PooledDialect extends PostgresDialect {
  override createAdapter(): PostgresAdapter {
    return new WithoutSessionLock();
  }
}

export function createDatabase(pool: PostgresPool | (() => Promise<PostgresPool>)): Database {
  return new Kysely<Tables>({
    dialect: new PooledDialect({ pool }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}

/** Throws unless the database answers. */
export async function ping(db: Database): Promise<void> {
  await sql`select 1`.execute(db);
}
