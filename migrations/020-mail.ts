import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create table mail_drafts (
      newsletter_id integer not null references newsletters on delete cascade,
      service_url text not null,
      remote_id text,
      status text,
      version integer,
      saved_at timestamptz,
      busy_until timestamptz not null,
      unanswered_at timestamptz,
      primary key (newsletter_id, service_url)
    )
  `.execute(db);
}
