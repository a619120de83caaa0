// What makes a database worth keeping. With none of it, and no user but the first, it counts as empty.
import { sql } from 'kysely';
import { counted } from '../../../lib/text.ts';
import type { Database } from '../../platform/db/database.ts';
import { listTables } from './catalogue.ts';
import type { RowCounts } from './format.ts';
import { readBackup } from './read-backup.ts';

const NOUNS: Record<string, [one: string, many?: string]> = {
  newsletters: ['issue'],
  pages: ['page'],
  feeds: ['feed'],
  news: ['news item'],
  groups: ['story on the Desk', 'stories on the Desk'],
  pictures: ['picture'],
  site_settings: ['set of settings'],
  own_categories: ['own category', 'own categories'],
  muted_words: ['muted word'],
  boosted_words: ['boosted word'],
  administrators: ['user'],
};

/** Undefined for an empty database. It may have the schema of any release. */
export async function countContent(db: Database): Promise<RowCounts | undefined> {
  const counts: RowCounts = {};
  for (const table of (await listTables(db)).filter((name) => name in NOUNS)) {
    const { rows } = await sql<{ count: number }>`select count(*) from ${sql.id(table)}`.execute(
      db,
    );
    counts[table] = rows[0]?.count ?? 0;
  }
  return isContent(counts) ? counts : undefined;
}

/** False too for a file that is missing or is no backup. */
export async function backupHasContent(path: string): Promise<boolean> {
  let table = '';
  try {
    for await (const part of readBackup(path)) {
      if ('table' in part) table = part.table.table;
      else if ('rows' in part && isContent({ [table]: part.rows.length })) return true;
    }
    return false;
  } catch {
    return false;
  }
}

/** Such as `12 issues, 1 feed and 2 users`. Issues are always named. */
export function describeCounts(counts: RowCounts): string {
  const parts = Object.entries(NOUNS)
    .filter(([table]) => counts[table] || table === 'newsletters')
    .map(([table, noun]) => counted(counts[table] ?? 0, ...noun));
  return new Intl.ListFormat('en-GB').format(parts);
}

function isContent({ administrators = 0, ...counts }: RowCounts): boolean {
  return administrators > 1 || Object.keys(NOUNS).some((table) => counts[table]);
}
