// Issues, feeds and news are what makes a database worth keeping. Without them it counts as empty.
import { counted } from '../../../lib/text.ts';
import type { Database } from '../../platform/db/database.ts';
import type { RowCounts } from './format.ts';
import { readBackup } from './read-backup.ts';

const NOUNS = [
  ['newsletters', 'issue'],
  ['feeds', 'feed'],
  ['news', 'news item'],
] as const;

/** Undefined for an empty database. */
export async function countContent(db: Database): Promise<RowCounts | undefined> {
  const counts: RowCounts = {};
  for (const [table] of NOUNS) {
    const { count } = await db
      .selectFrom(table)
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .executeTakeFirstOrThrow();
    counts[table] = count;
  }
  return Object.values(counts).some(Boolean) ? counts : undefined;
}

/** False too for a file that is missing or is no backup. */
export async function backupHasContent(path: string): Promise<boolean> {
  let isContent = false;
  try {
    for await (const part of readBackup(path)) {
      if ('table' in part) isContent = NOUNS.some(([table]) => table === part.table.table);
      else if ('rows' in part && isContent) return true;
    }
    return false;
  } catch {
    return false;
  }
}

/** Such as `12 issues, 1 feed and 0 news items`. */
export function describeCounts(counts: RowCounts): string {
  const [issues, feeds, news] = NOUNS.map(([table, noun]) => counted(counts[table] ?? 0, noun));
  return `${issues}, ${feeds} and ${news}`;
}
