import { sql } from 'kysely';
import type { Database } from '../../platform/db/database.ts';

/**
 * Runs `work` in a transaction that is alone in changing items, groups and news. It locks the table
 * and not just a name, so that a fetch can neither edit an item between its being read and being
 * marked as digested, nor deadlock with the many rows updated here. Readers are not held up.
 */
export function changeGroups<T>(db: Database, work: (trx: Database) => Promise<T>): Promise<T> {
  return db.transaction().execute(async (trx) => {
    await sql`lock table feed_items in share row exclusive mode`.execute(trx);
    return work(trx);
  });
}
