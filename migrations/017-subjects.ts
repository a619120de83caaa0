import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create table subjects (
      slug text primary key,
      kind text not null,
      vendor text,
      names jsonb not null,
      merged_into text
    )
  `.execute(db);

  await sql`
    create table news_subjects (
      news_id integer not null references news on delete cascade,
      subject text not null,
      written text not null,
      published_at timestamptz not null,
      primary key (news_id, subject)
    )
  `.execute(db);

  await sql`
    create index news_subjects_by_time on news_subjects (subject, published_at, news_id)
  `.execute(db);

  await sql`
    create table passage_subjects (
      passage_id integer not null references passages on delete cascade,
      subject text not null,
      written text not null,
      primary key (passage_id, subject)
    )
  `.execute(db);

  await sql`create index passage_subjects_by_subject on passage_subjects (subject)`.execute(db);

  await sql`
    create table wrong_mentions (
      subject text not null,
      news_id integer references news on delete cascade,
      newsletter_id integer references newsletters on delete cascade,
      anchor text,
      check (num_nonnulls(news_id, newsletter_id) = 1)
    )
  `.execute(db);

  await sql`alter table passages add column source text not null default ''`.execute(db);
}
