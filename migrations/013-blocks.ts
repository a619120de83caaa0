import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  // No row is converted here. The previous release goes on writing rows without blocks, so those
  // are read through the adapter, and `blocks_version` tells when it has changed one that has them.
  await sql`
    alter table newsletters
      add column blocks jsonb,
      add column blocks_version integer,
      add column saved_by text,
      add column first_slug text
  `.execute(db);

  await sql`
    alter table stories
      add column kind text not null default 'story',
      add column note text not null default '',
      add column show_rating boolean not null default true
  `.execute(db);

  await sql`alter table passages add column kind text`.execute(db);

  await sql`
    create table former_addresses (
      slug text primary key,
      newsletter_id integer not null references newsletters on delete cascade
    )
  `.execute(db);

  await sql`create index former_addresses_by_newsletter on former_addresses (newsletter_id)`.execute(
    db,
  );
}
