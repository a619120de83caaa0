import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create table analytics_receipts (
      id text primary key,
      seen_at timestamptz not null
    )
  `.execute(db);
}
