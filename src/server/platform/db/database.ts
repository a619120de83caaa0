import { CamelCasePlugin, Kysely, PostgresDialect, type PostgresPool, sql } from 'kysely';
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

export function createDatabase(pool: PostgresPool): Database {
  return new Kysely<Tables>({
    dialect: new PostgresDialect({ pool }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}

/** Throws unless the database answers. */
export async function ping(db: Database): Promise<void> {
  await sql`select 1`.execute(db);
}
