import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { migrations } from '../../../../migrations/index.ts';
import { errorCode } from '../../../lib/errors.ts';
import type { Database } from '../../platform/db/database.ts';

const TRIAL_SCHEMA = 'watchdesk_trial';

interface SchemaObject {
  /** As `drop` spells it: table, function, type, … */
  type: string;
  identity: string;
}

/** Less than the second after which Postgres looks for a deadlock, and ends one side of it. */
const LOCK_WITHIN_MS = 500;
const LOCK_ATTEMPTS = 60;
const TIMED_OUT = '57014';
const DEADLOCK = '40P01';

/**
 * Undoes all migrations. What others keep in the same database stays. `lastLook` runs when a
 * running site can change nothing any more.
 */
export async function dropSchema(trx: Database, lastLook: () => Promise<void>): Promise<void> {
  const objects = await madeByMigrations(trx);
  await lockAtOnce(trx, objects.filter(({ type }) => type === 'table').map(nameOf));
  await lastLook();

  for (const object of objects) {
    await sql.raw(`drop ${object.type} if exists ${nameOf(object)} cascade`).execute(trx);
  }
  await sql`delete from kysely_migration`.execute(trx);
}

function nameOf({ identity }: SchemaObject): string {
  return identity.replaceAll(`${TRIAL_SCHEMA}.`, '');
}

/** Holding some tables while waiting for others would deadlock with the site, so it lets go. */
async function lockAtOnce(trx: Database, tables: string[]): Promise<void> {
  for (let attempt = 0; attempt < LOCK_ATTEMPTS; attempt++) {
    await sql`savepoint locking`.execute(trx);
    try {
      await sql`set local statement_timeout = ${sql.lit(LOCK_WITHIN_MS)}`.execute(trx);
      await sql.raw(`lock table ${tables.join(', ')}`).execute(trx);
      await sql`set local statement_timeout to default`.execute(trx);
      return;
    } catch (error) {
      if (![TIMED_OUT, DEADLOCK].includes(errorCode(error))) throw error;
      await sql`rollback to savepoint locking`.execute(trx);
      await sleep(LOCK_WITHIN_MS);
    }
  }
  throw new Error('The running site keeps the database busy. Nothing was changed. Try again.');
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
