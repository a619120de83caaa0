import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create table report_words (
      item_id integer primary key references feed_items on delete cascade,
      words integer[] not null
    )
  `.execute(db);
}
