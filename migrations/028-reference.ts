import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  // These records were stored without what speaks against their fixes. Only the source has that.
  await sql`
    update cve_records set due_at = least(due_at, read_at) where record is not null
  `.execute(db);

  await sql`alter table subjects add column hidden boolean not null default false`.execute(db);

  await sql`alter table passages add column comment text not null default ''`.execute(db);

  // The site has a page of its own there now.
  await sql`update pages set slug = 'stack-' || id where slug = 'stack'`.execute(db);
}
