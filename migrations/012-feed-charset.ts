import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`alter table feeds add column charset text, add column body_hash text, add column reports_hash text`.execute(
    db,
  );
}
