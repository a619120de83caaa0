import { sql } from 'kysely';
import { Migrator } from 'kysely/migration';
import { migrations } from '../../../../migrations/index.ts';
import type { Database } from './database.ts';
import { lockUntilCommit } from './locks.ts';

/** Brings the schema up to date, all or nothing, and returns the names of what it applied. */
export function migrate(db: Database): Promise<string[]> {
  // One transaction holds the lock even behind a connection pooler, which a session lock can't.
  return db.transaction().execute((trx) => applyMigrations(trx));
}

/** The same inside a transaction of the caller's, and only as far as `last` if that is given. */
export async function applyMigrations(trx: Database, last?: string): Promise<string[]> {
  await lockUntilCommit(trx, 'migrate');
  await refuseNewerSchema(trx);

  const provider = { getMigrations: async () => migrations };
  const migrator = new Migrator({ db: trx.withoutPlugins(), provider });
  const { error, results = [] } = await (last
    ? migrator.migrateTo(last)
    : migrator.migrateToLatest());
  if (error) throw error;

  return results.map((result) => result.migrationName);
}

/** False for a database that was never migrated. */
export async function hasSchema(db: Database): Promise<boolean> {
  const table = await sql`select 1 where to_regclass('kysely_migration') is not null`.execute(db);
  return table.rows.length > 0;
}

/** Whether the database is that of an earlier release. */
export async function isOutdated(db: Database): Promise<boolean> {
  if (!(await hasSchema(db))) return false;

  const applied = await listMigrations(db);
  return Object.keys(migrations).some((name) => !applied.includes(name));
}

export async function listMigrations(db: Database): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  return rows.map(({ name }) => name).sort();
}

async function refuseNewerSchema(db: Database): Promise<void> {
  if (!(await hasSchema(db))) return;

  const unknown = (await listMigrations(db)).find((name) => !(name in migrations));
  if (unknown) {
    throw new Error(
      `This database belongs to a newer Watchdesk (it has migration ${unknown}). Upgrade first.`,
    );
  }
}
