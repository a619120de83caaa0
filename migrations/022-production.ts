import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create table analytics_receipts (
      id text primary key,
      seen_at timestamptz not null
    )
  `.execute(db);

  await sql`alter table newsletters add column withdrawn_at timestamptz`.execute(db);
}
