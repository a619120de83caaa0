import { sql } from 'kysely';
import type { Database } from '../../server/platform/db/database.ts';

/**
 * The embedded database has no autovacuum, so this does its job by its usual thresholds. Without
 * it, deleted rows would keep their space and queries would be planned blind.
 */
export async function vacuumChangedTables(db: Database): Promise<void> {
  const { rows } = await sql<{ name: string }>`
    select relname as name from pg_stat_user_tables
    where n_dead_tup > 50 + 0.2 * n_live_tup or n_mod_since_analyze > 50 + 0.1 * n_live_tup
  `.execute(db);

  for (const { name } of rows) await sql`vacuum (analyze) ${sql.id(name)}`.execute(db);
}
