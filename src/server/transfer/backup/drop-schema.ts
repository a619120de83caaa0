import { sql } from 'kysely';
import { migrations } from '../../../../migrations/index.ts';
import type { Database } from '../../platform/db/database.ts';

const TRIAL_SCHEMA = 'watchdesk_trial';

interface SchemaObject {
  /** As `drop` spells it: table, function, type, … */
  type: string;
  identity: string;
}

/** Undoes all migrations. What others keep in the same database stays. */
export async function dropSchema(trx: Database): Promise<void> {
  for (const { type, identity } of await madeByMigrations(trx)) {
    const name = identity.replaceAll(`${TRIAL_SCHEMA}.`, '');
    await sql.raw(`drop ${type} if exists ${name} cascade`).execute(trx);
  }
  await sql`delete from kysely_migration`.execute(trx);
}

/** Finds out by running them in a schema of their own, which is then rolled back. */
async function madeByMigrations(trx: Database): Promise<SchemaObject[]> {
  await sql`savepoint trial`.execute(trx);
  await sql`create schema ${sql.id(TRIAL_SCHEMA)}`.execute(trx);
  await sql`
    select set_config('search_path', ${`${TRIAL_SCHEMA},`} || current_setting('search_path'), true)
  `.execute(trx);

  for (const migration of Object.values(migrations)) await migration.up(trx);

  // Tables go first, since the sequence of an identity column can't be dropped by itself.
  const { rows } = await sql<SchemaObject>`
    select type, identity from pg_depend, pg_identify_object(classid, objid, 0)
    where refclassid = 'pg_namespace'::regclass and refobjid = ${sql.lit(TRIAL_SCHEMA)}::regnamespace
    order by type <> 'table'
  `.execute(trx);

  await sql`rollback to savepoint trial`.execute(trx);
  return rows;
}
