import { type Kysely, sql } from 'kysely';

const keepPicturesOf = (table: string, when: string): string =>
  `create trigger keep_pictures after insert or update on ${table}
    for each row when (${when}) execute function keep_pictures()`;

const STATEMENTS = [
  // Nothing says which of the pictures so far went out, so all of them stay.
  'alter table pictures add column went_out boolean not null default true',
  'alter table pictures alter column went_out set default false',

  // A trigger sees every way of making something public, also one that lasts only a minute.
  `create function keep_pictures() returns trigger language plpgsql as $$
    begin
      update pictures set went_out = true where not went_out and name in (
        select (regexp_matches(new::text, '/media/([0-9a-f]+-[0-9]+x[0-9]+[.][a-z]+)', 'g'))[1]
      );
      return null;
    end $$`,
  keepPicturesOf('newsletters', "new.status = 'published'"),
  keepPicturesOf('pages', 'new.published'),
  keepPicturesOf('site_settings', 'true'),

  `create table feed_origin (
    singleton boolean primary key default true check (singleton),
    url text not null
  )`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
