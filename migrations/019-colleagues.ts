import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table administrators
      add column role text not null default 'admin' check (role in ('admin', 'editor')),
      alter column password_hash drop not null,
      alter column key_hash drop not null,
      add column invitation_hash text unique,
      add column invitation_expires_at timestamptz,
      add column invited_by integer references administrators on delete set null
  `.execute(db);

  await sql`
    create table second_factors (
      administrator_id integer primary key references administrators on delete cascade,
      secret text not null,
      last_step integer not null default 0,
      confirmed_at timestamptz
    )
  `.execute(db);

  await sql`
    create table recovery_codes (
      administrator_id integer not null references second_factors on delete cascade,
      code_hash text not null,
      primary key (administrator_id, code_hash)
    )
  `.execute(db);

  await sql`
    alter table sessions
      add column ip_address text not null default '',
      add column user_agent text not null default ''
  `.execute(db);

  await sql`
    alter table login_attempts add column aimed_at integer[] not null default '{}'
  `.execute(db);

  await sql`alter table revisions add column actor text not null default ''`.execute(db);
  await sql`alter table security_events add column actor text not null default ''`.execute(db);
}
