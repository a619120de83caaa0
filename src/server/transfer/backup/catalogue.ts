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
      relname::text as table,
      conname::text as name,
      pg_get_constraintdef(pg_constraint.oid) as definition
    from pg_constraint join pg_class on pg_class.oid = conrelid
    where contype = 'f' and pg_table_is_visible(conrelid)
  `.execute(db);
  return rows.filter(({ table }) => tables.includes(table));
}

export async function listMigrations(db: Database): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  return rows.map(({ name }) => name).sort();
}
