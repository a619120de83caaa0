import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`alter table groups add column rules text not null default ''`.execute(db);
  await sql`create index groups_by_rules on groups (rules)`.execute(db);

  await sql`alter table newsletters add column rules text not null default ''`.execute(db);
}
