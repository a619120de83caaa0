import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create table email_results (
      newsletter_id integer primary key references newsletters on delete cascade,
      service text,
      recipients integer not null,
      opens integer,
      clicks integer,
      links jsonb not null,
      has_every_link boolean not null,
      taken_at timestamptz not null
    )
  `.execute(db);

  await sql`alter table analytics_events add column subscribe text`.execute(db);
  await sql`
    alter table analytics_counts
      drop constraint analytics_counts_kind_check,
      add constraint analytics_counts_kind_check
        check (kind in ('page', 'referrer', 'story', 'subscribe'))
  `.execute(db);
}
