import type { ColumnType } from 'kysely';

/** A jsonb column. Write it with JSON.stringify: the drivers would send an array as a SQL array. */
export type Json<T> = ColumnType<T, string, string>;

/** A jsonb column that has a default. */
export type OptionalJson<T> = ColumnType<T, string | undefined, string>;
