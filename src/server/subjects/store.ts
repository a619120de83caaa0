import { sql } from 'kysely';
import type { Database } from '../platform/db/database.ts';
import { rowsOf } from '../platform/db/rows-of.ts';
import { Directory, type Subject } from './directory.ts';
import { readNames } from './names-file.ts';

let last: { checksum: string | null; directory: Directory } | undefined;

/** The shipped subjects with the stored ones. They are read again only when the table differs. */
export async function loadDirectory(db: Database): Promise<Directory> {
  const { checksum } = await db
    .selectFrom('subjects')
    .select(sql<string | null>`sum(hashtextextended(subjects::text, 0))::text`.as('checksum'))
    .executeTakeFirstOrThrow();
  if (last?.checksum === checksum) return last.directory;

  const stored = await db.selectFrom('subjects').selectAll().execute();
  last = { checksum, directory: new Directory([...(await shippedSubjects()), ...stored]) };
  return last.directory;
}

export async function shippedSubjects(): Promise<Subject[]> {
  const { NAMES } = await import('./names.generated.ts');
  return readNames(NAMES);
}

export async function storeSubjects(trx: Database, subjects: Subject[]): Promise<void> {
  const rows = subjects.map((subject) => ({ hidden: false, ...subject }));

  await sql`
    insert into subjects (slug, kind, vendor, names, merged_into, hidden)
    select * from ${rowsOf(rows, {
      slug: 'text',
      kind: 'text',
      vendor: 'text',
      names: 'jsonb',
      mergedInto: 'text',
      hidden: 'boolean',
    })}
    on conflict (slug) do update
    set kind = excluded.kind, vendor = excluded.vendor, names = excluded.names,
        merged_into = excluded.merged_into, hidden = excluded.hidden
  `.execute(trx);
}
