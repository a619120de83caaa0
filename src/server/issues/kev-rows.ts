import type { IssueBlock, KevRow } from '../../document/blocks/block.ts';
import type { Database } from '../platform/db/database.ts';

/** CISA's additions in those days, the newest first. */
export async function findKevRows(db: Database, from: string, to: string): Promise<KevRow[]> {
  const rows = await db
    .selectFrom('knownExploited')
    .select(['cveId', 'vendor', 'product', 'name', 'dateAdded as addedOn', 'dueDate as dueOn'])
    .select('ransomwareUse as ransomware')
    .where('dateAdded', '>=', from)
    .where('dateAdded', '<=', to)
    .orderBy('dateAdded', 'desc')
    .orderBy('cveId')
    .execute();
  return rows.map((row) => ({ ...row, dueOn: row.dueOn ?? '' }));
}

/** The issue, with today's rows in each KEV table that has no frozen ones. */
export async function withKevRows<Issue extends { blocks: IssueBlock[] }>(
  db: Database,
  issue: Issue,
): Promise<Issue> {
  const blocks: IssueBlock[] = [];
  for (const block of issue.blocks) {
    const isOpen = block.kind === 'kev' && !block.rows;
    blocks.push(isOpen ? { ...block, rows: await findKevRows(db, block.from, block.to) } : block);
  }
  return { ...issue, blocks };
}
