import { sql } from 'kysely';
import { inject } from 'vitest';
import { openEmbedded } from '../../src/local/database/embedded.ts';
import type { Database } from '../../src/server/platform/db/database.ts';
import { migrate } from '../../src/server/platform/db/migrate.ts';
import { openNeon } from '../../src/server/platform/db/neon.ts';
import { pointNeonAt } from './neon-bridge.ts';
import { createEmptyDatabase } from './postgres-cluster.ts';

export const hasDatabase = () => Boolean(inject('embeddedTemplate') ?? inject('postgres'));

let shared: Promise<Database> | undefined;

/** A migrated database of the kind that the running project tests. A worker's files share it. */
export function workerDatabase() {
  shared ??= openEmptyDatabase().then(async (db) => {
    await migrate(db);
    return db;
  });
  return shared;
}

export async function openEmptyDatabase() {
  const template = inject('embeddedTemplate');
  if (template) return openEmbedded({ template });

  const { url, bridgePort } = inject('postgres');
  pointNeonAt(bridgePort);
  return openNeon(await createEmptyDatabase(url));
}

/** `truncate` would make new files for every table and index, which takes longer than most tests. */
export async function emptyAllTables(db: Database) {
  await sql`
    do $$ declare name text; begin
      set local session_replication_role = replica;
      for name in select tablename from pg_tables
        where schemaname = 'public' and tablename not like 'kysely%'
      loop execute format('delete from %I', name); end loop;
      perform setval(oid, 1, false) from pg_class where relkind = 'S';
    end $$
  `.execute(db);
}
