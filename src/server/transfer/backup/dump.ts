import { createHash } from 'node:crypto';
import { type RawBuilder, sql } from 'kysely';
import type { Database } from '../../platform/db/database.ts';
import { listMigrations } from '../../platform/db/migrate.ts';
import { type Column, listColumns, listForeignKeys, listTables } from './catalogue.ts';
import {
  BATCH_BYTES,
  type BackupEnd,
  type BackupHeader,
  type BackupPicture,
  type BackupTable,
  FORMAT,
  type RowCounts,
} from './format.ts';
import { keptRows, type Selection } from './selection.ts';

const MAX_FETCH = 2000;

/** Values are written as Postgres spells them, which these settings make the same everywhere. */
const SPELLING = {
  timezone: 'UTC',
  datestyle: 'ISO',
  intervalstyle: 'postgres',
  bytea_output: 'hex',
  extra_float_digits: '3',
};

export interface Dumping {
  now: Date;
  selection: Selection;
  /** It is filled in. */
  counts: RowCounts;
  pictureLines(names: string[]): AsyncIterable<BackupPicture>;
}

/** The text of a backup, piece by piece. */
export async function* dump(db: Database, dumping: Dumping): AsyncGenerator<string> {
  const hash = createHash('sha256');
  for await (const text of contents(db, dumping)) {
    hash.update(text);
    yield text;
  }
  yield line({ end: true, sha256: hash.digest('hex') });
}

async function* contents(db: Database, dumping: Dumping): AsyncGenerator<string> {
  const { counts, pictureLines } = dumping;
  const snapshot = await db
    .withoutPlugins()
    .startTransaction()
    .setIsolationLevel('repeatable read')
    .setAccessMode('read only')
    .execute();

  let pictures: { name: string }[] = [];
  try {
    await refuseDuringMigration(snapshot);
    yield* tables(snapshot, dumping);
    if (counts.pictures) pictures = await snapshot.selectFrom('pictures').select('name').execute();
  } finally {
    await snapshot.rollback().execute();
  }

  // Their files never change, so the database need not wait for them.
  for await (const picture of pictureLines(pictures.map(({ name }) => name))) yield line(picture);
}

/** A table that a migration rewrites would look empty to an older snapshot. */
async function refuseDuringMigration(trx: Database): Promise<void> {
  const { rows } = await sql`
    select 1 where pg_try_advisory_xact_lock_shared(hashtext('migrate'))
  `.execute(trx);
  if (rows.length === 0) {
    throw new Error('The database is being upgraded or restored. Try again in a moment.');
  }
}

async function* tables(trx: Database, { now, selection, counts }: Dumping): AsyncGenerator<string> {
  for (const [name, value] of Object.entries(SPELLING)) {
    await sql`select set_config(${name}, ${value}, true)`.execute(trx);
  }

  const migrations = await listMigrations(trx);
  yield line({ watchdesk: 'backup', format: FORMAT, createdAt: now.toISOString(), migrations });

  const names = await listTables(trx);
  const foreignKeys = await listForeignKeys(trx, names);

  for (const table of names) {
    const columns = await listColumns(trx, table);
    const sequences = await lastValues(trx, columns);
    yield line({ table, columns: columns.map(({ name }) => name), sequences });

    const values = columns.map(({ name }) => {
      const standIn = selection.values[`${table}.${name}`];
      return sql`(${standIn ? sql.raw(standIn) : sql.id(name)})::text`;
    });
    const query = sql`
      select array_to_json(array[${sql.join(values)}])::text as line from ${sql.id(table)}
      where ${keptRows(table, selection, foreignKeys)}
    `;

    counts[table] = 0;
    for await (const rows of readRows(trx, query)) {
      counts[table] += rows.length;
      yield `${rows.join('\n')}\n`;
    }
  }
}

async function lastValues(trx: Database, columns: Column[]): Promise<BackupTable['sequences']> {
  const values: BackupTable['sequences'] = {};
  for (const { name, sequence } of columns) {
    if (!sequence) continue;

    const { rows } = await sql<{ value: string }>`
      select last_value::text as value from ${sql.raw(sequence)} where is_called
    `.execute(trx);
    if (rows[0]) values[name] = rows[0].value;
  }
  return values;
}

async function* readRows(trx: Database, query: RawBuilder<unknown>): AsyncGenerator<string[]> {
  await sql`declare backup_rows no scroll cursor for ${query}`.execute(trx);

  for (let count = 10; ; ) {
    const fetched = await sql<{ line: string }>`fetch ${sql.lit(count)} from backup_rows`.execute(
      trx,
    );
    const rows = fetched.rows.map((row) => row.line);
    if (rows.length === 0) break;
    yield rows;

    // A row may be a few bytes or a whole issue, so the last batch decides the size of the next.
    const averageBytes = rows.reduce((sum, row) => sum + row.length, 0) / rows.length;
    count = Math.min(Math.ceil(BATCH_BYTES / averageBytes), count * 2, MAX_FETCH);
  }
  await sql`close backup_rows`.execute(trx);
}

function line(value: BackupHeader | BackupTable | BackupPicture | BackupEnd): string {
  return `${JSON.stringify(value)}\n`;
}
