import { sql } from 'kysely';
import { after, DAY } from '../../lib/dates.ts';
import { MEDIA_NAME_PATTERN } from '../../lib/media.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import type { Services } from '../platform/services.ts';

/** Until it is saved, only the editor's browser knows that a picture is in use. */
const GRACE = 30 * DAY;

/** Whoever has an e-mail's HTML may send it, and it is read for years. */
export async function keepPicturesOf(db: Database, html: string): Promise<void> {
  const names = html.match(new RegExp(MEDIA_NAME_PATTERN, 'g')) ?? [];
  if (names.length === 0) return;

  await db
    .updateTable('pictures')
    .set({ wentOut: true })
    .where('name', '=', anyOf(names))
    .where('wentOut', '=', false)
    .execute();
}

/** Removes the pictures that never went out, and that nothing has named for the grace period. */
export async function prunePictures(services: Services, deadline: number): Promise<void> {
  const { db, now } = services;
  const candidates = db.selectFrom('pictures').select('name').where('wentOut', '=', false);
  if (!(await candidates.executeTakeFirst())) return;

  await markUsed(db.withoutPlugins(), now());

  const cutoff = after(now(), -GRACE);
  const unused = await candidates.where('neededAt', '<', cutoff).execute();

  for (const { name } of unused) {
    if (Date.now() < deadline) await removeUnlessNeeded(services, name, cutoff);
  }
  if (unused.length > 0) await services.purgeCache(['pictures']);
}

/** Postgres is asked for every column that could hold an address, so a new one can't be missed. */
async function markUsed(db: Database, now: Date): Promise<void> {
  const { rows: tables } = await sql<{ name: string; columns: string[] }>`
    select relname::text as name, jsonb_agg(attname) as columns
    from pg_attribute
    join pg_class on pg_class.oid = attrelid
    join pg_type on pg_type.oid = atttypid
    where relnamespace = current_schema()::regnamespace and relkind = 'r'
      and attnum > 0 and not attisdropped and has_table_privilege(attrelid, 'select')
      and typcategory not in ('B', 'D', 'N', 'T') and typname <> 'tsvector'
    group by relname
  `.execute(db);

  for (const { name, columns } of tables) {
    const text = sql`concat_ws(' ', ${sql.join(columns.map((column) => sql.id(column)))})`;
    await sql`
      update pictures set needed_at = ${now} where name in (
        select (regexp_matches(${text}, ${`/media/(${MEDIA_NAME_PATTERN})`}, 'g'))[1]
        from ${sql.id(name)} where ${text} like '%/media/%'
      )
    `.execute(db);
  }
}

/** It may be uploaded again at this moment. If the file can't be removed, the row stays too. */
function removeUnlessNeeded({ db, files }: Services, name: string, cutoff: Date): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const removed = await trx
      .deleteFrom('pictures')
      .where('name', '=', name)
      .where('neededAt', '<', cutoff)
      .where('wentOut', '=', false)
      .returning('name')
      .executeTakeFirst();
    if (removed) await files.remove(name);
  });
}
