import { sql } from 'kysely';
import type { Database } from '../../platform/db/database.ts';
import { type Column, listColumns, listForeignKeys } from './catalogue.ts';
import type { BackupTable, RowCounts } from './format.ts';
import type { BackupPart } from './read-backup.ts';

export interface Loaded {
  counts: RowCounts;
  /** Tables of the file that no migration makes: something else shared its database. */
  skippedTables: string[];
}

/** Fills `tables`, which must have the shape that they had when the backup was written. */
export async function load(
  trx: Database,
  tables: string[],
  parts: AsyncIterable<BackupPart>,
): Promise<Loaded> {
  // With the foreign keys off, no order matters, of tables or of rows that point at each other.
  const foreignKeys = await listForeignKeys(trx, tables);
  for (const { table, name } of foreignKeys) {
    await sql`alter table ${sql.id(table)} drop constraint ${sql.id(name)}`.execute(trx);
  }

  const loaded: Loaded = { counts: {}, skippedTables: [] };
  let target: { table: string; columns: Column[] } | undefined;

  for await (const part of parts) {
    if ('table' in part) {
      const { table } = part.table;
      target = tables.includes(table)
        ? { table, columns: await prepareTable(trx, part.table) }
        : undefined;
      if (target) loaded.counts[table] = 0;
      else loaded.skippedTables.push(table);
    } else if ('rows' in part && target) {
      await insertRows(trx, target.table, target.columns, part.rows);
      loaded.counts[target.table] = (loaded.counts[target.table] ?? 0) + part.rows.length;
    }
  }

  for (const table of Object.keys(loaded.counts)) {
    await sql`alter table ${sql.id(table)} enable trigger user`.execute(trx);
  }
  // Adding a key back checks every row against it.
  for (const { table, name, definition } of foreignKeys) {
    await sql`
      alter table ${sql.id(table)} add constraint ${sql.id(name)} ${sql.raw(definition)}
    `.execute(trx);
  }
  return loaded;
}

/** Returns the table's columns in the order of the file. */
async function prepareTable(trx: Database, saved: BackupTable): Promise<Column[]> {
  const table = sql.id(saved.table);
  // What a trigger would write, and any row that a migration has put in, is in the file already.
  await sql`alter table ${table} disable trigger user`.execute(trx);
  await sql`delete from ${table}`.execute(trx);

  const columns = await listColumns(trx, saved.table);
  for (const { name, sequence } of columns) {
    const value = saved.sequences[name];
    if (sequence && value) {
      await sql`select setval(${sequence}::text::regclass, ${value}::text::bigint)`.execute(trx);
    }
  }

  return saved.columns.map((name) => {
    const column = columns.find((candidate) => candidate.name === name);
    if (!column) throw new Error(`This Watchdesk has no column ${saved.table}.${name}.`);
    return column;
  });
}

async function insertRows(
  trx: Database,
  table: string,
  columns: Column[],
  rows: string[],
): Promise<void> {
  const names = sql.join(columns.map(({ name }) => sql.id(name)));
  const values = sql.join(
    columns.map(({ type }, index) => sql.raw(`(line ->> ${index})::${type}`)),
  );

  await sql`
    insert into ${sql.id(table)} (${names}) overriding system value
    select ${values} from jsonb_array_elements(${`[${rows.join(',')}]`}::text::jsonb) as line
  `.execute(trx);
}
