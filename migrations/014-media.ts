import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create table pictures (
      name text primary key,
      needed_at timestamptz not null
    )
  `.execute(db);

  await sql`
    create table picture_sources (
      url_hash text primary key,
      name text references pictures on delete cascade,
      failure text,
      tried_at timestamptz not null
    )
  `.execute(db);
}
