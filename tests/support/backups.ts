import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll } from 'vitest';
import type { Database } from '../../src/server/platform/db/database.ts';
import { applyMigrations } from '../../src/server/platform/db/migrate.ts';
import { listTables } from '../../src/server/transfer/backup/catalogue.ts';
import { load } from '../../src/server/transfer/backup/load.ts';
import { readBackup, verifyBackup } from '../../src/server/transfer/backup/read-backup.ts';

/** A folder that lasts as long as the test file. It gives the path of a name in it. */
export function useFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'watchdesk-test-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (name = '') => join(folder, name);
}

/** Every row that a restore promises to bring back as it was, read without the backup's code. */
export async function contentsOf(db: Database) {
  return db.transaction().execute(async (trx) => {
    await sql`set local timezone = 'UTC'`.execute(trx);
    const tables = await sql<{ name: string }>`
      select tablename as name from pg_tables
      where schemaname = 'public' and tablename !~ '^(kysely.*|sessions|site_state|deploys)$'
    `.execute(trx);

    const contents: Record<string, string[]> = {};
    for (const { name } of tables.rows) {
      const { rows } = await sql<{ text: string }>`
        select whole::text as text from ${sql.id(name)} as whole
      `.execute(trx);
      contents[name] = rows.map(({ text }) => text).sort();
    }
    return contents;
  });
}

/** Gives an empty database the schema and the rows that a release had. */
export async function loadAsReleased(db: Database, release: { file(name: string): string }) {
  const path = release.file('backup.jsonl.gz');
  const { migrations } = await verifyBackup(path);

  await db
    .withoutPlugins()
    .transaction()
    .execute(async (trx) => {
      await applyMigrations(trx, migrations.at(-1));
      await load(trx, await listTables(trx), readBackup(path));
    });
}
