// Postgres is asked what there is, so that a new table or column is backed up without a change here.
import { sql } from 'kysely';
import type { Database } from '../../platform/db/database.ts';

export interface Column {
  name: string;
  type: string;
  sequence: string | null;
}

export interface ForeignKey {
  table: string;
  name: string;
  definition: string;
  /** The table that it points at. The columns are spelt as in SQL, with commas. */
  target: string;
  columns: string;
  targetColumns: string;
}

export async function listTables(db: Database): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select tablename::text as name from pg_tables
    where schemaname = current_schema() and tablename not like 'kysely\\_%'
    order by tablename
  `.execute(db);
  return rows.map(({ name }) => name);
}

/** Without generated columns, which Postgres works out again. */
export async function listColumns(db: Database, table: string): Promise<Column[]> {
  const { rows } = await sql<Column>`
    select
      attname::text as name,
      format_type(atttypid, atttypmod) as type,
      pg_get_serial_sequence(attrelid::regclass::text, attname) as sequence
    from pg_attribute
    where attrelid = quote_ident(${table})::regclass
      and attnum > 0 and not attisdropped and attgenerated = ''
    order by attnum
  `.execute(db);
  return rows;
}

export async function listForeignKeys(db: Database, tables: string[]): Promise<ForeignKey[]> {
  const { rows } = await sql<ForeignKey>`
    select
      own.relname::text as table,
      conname::text as name,
      definition,
      pointed_at.relname::text as target,
      substring(definition from '^FOREIGN KEY [(]([^)]+)') as columns,
      substring(definition from 'REFERENCES [^(]+[(]([^)]+)') as "targetColumns"
    from pg_constraint
    join pg_class as own on own.oid = conrelid
    join pg_class as pointed_at on pointed_at.oid = confrelid
    cross join pg_get_constraintdef(pg_constraint.oid) as definition
    where contype = 'f' and pg_table_is_visible(conrelid)
  `.execute(db);
  return rows.filter(({ table }) => tables.includes(table));
}
