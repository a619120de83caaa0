import { sql } from 'kysely';
import type { Database } from './database.ts';

/** Waits until no other transaction holds the named lock, then holds it until this one ends. */
export async function lockUntilCommit(trx: Database, name: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext(${name}))`.execute(trx);
}
