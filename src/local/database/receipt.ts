// Postgres takes a log whose end is missing for a whole one. So each commit leaves a receipt outside
// the database, and a start compares the two. A receipt needs no sync: one that lags accuses nobody.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { PGlite } from '@electric-sql/pglite';
import * as z from 'zod';

const NAMED_ISSUES = 20;

const receiptSchema = z.object({
  /** Tells one database from another. */
  system: z.string(),
  transaction: z.string(),
  at: z.string(),
  issueCount: z.number(),
  /** Those that were changed last. */
  issues: z.array(z.object({ id: z.number(), title: z.string(), state: z.string() })),
});

export type Receipt = z.infer<typeof receiptSchema>;

const ISSUES = `select id, left(title, 80) as title, version || ' ' || status as state from newsletters`;

/** Undefined where there is none, or a power cut has torn it. */
export function readReceipt(file: string): Receipt | undefined {
  try {
    return receiptSchema.parse(JSON.parse(readFileSync(file, 'utf8').split('\n')[0] ?? ''));
  } catch {
    return undefined;
  }
}

/** Call it between transactions. It does nothing unless the last one was committed. */
export async function writeReceipt(pglite: PGlite, file: string): Promise<void> {
  if (!(await hasIssues(pglite))) return;

  const { rows } = await pglite.query<{ receipt: string }>(`
    select jsonb_build_object(
      'system', (select system_identifier::text from pg_control_system()),
      'transaction', last::text,
      'at', to_char(now() at time zone 'UTC', 'YYYY-MM-DD HH24:MI:SS "UTC"'),
      'issueCount', (select count(*) from newsletters),
      'issues', array(
        select to_jsonb(issue) from (${ISSUES} order by updated_at desc limit ${NAMED_ISSUES}) as issue
      )
    )::text as receipt
    from cast((pg_snapshot_xmax(pg_current_snapshot())::text::bigint - 1)::text as xid8) as last
    where pg_xact_status(last) = 'committed'
  `);
  if (!rows[0]) return;

  // Over the old one: a file that is emptied or replaced makes the file system wait for the disk.
  const flag = existsSync(file) ? 'r+' : 'w';
  writeFileSync(file, `${rows[0].receipt}\n`, { flag, mode: 0o600 });
}

/** What the database lacks of what was acknowledged, a sentence a line. Empty if it has it all. */
export async function findLosses(pglite: PGlite, receipt: Receipt): Promise<string[]> {
  // Postgres forgets how a very old transaction ended, and refuses to be asked about a future one.
  const { rows } = await pglite.query<{ isThere: boolean }>(
    `select case
       when system_identifier::text <> $1 or $2::xid8 >= pg_snapshot_xmax(pg_current_snapshot())
       then false
       else coalesce(pg_xact_status($2::xid8), 'committed') = 'committed'
     end as "isThere" from pg_control_system()`,
    [receipt.system, receipt.transaction],
  );
  if (rows[0]?.isThere) return [];

  const issues = (await hasIssues(pglite))
    ? (await pglite.query<Receipt['issues'][number]>(ISSUES)).rows
    : [];

  return [
    `It lacks changes up to ${receipt.at}. Issues then: ${receipt.issueCount}. Now: ${issues.length}.`,
    ...receipt.issues.flatMap(({ id, title, state }) => {
      const found = issues.find((issue) => issue.id === id);
      if (found?.state === state) return [];
      return `  ${found ? 'Its last changes are missing' : 'Missing'}: ${JSON.stringify(title)}`;
    }),
  ];
}

async function hasIssues(pglite: PGlite): Promise<boolean> {
  const { rows } = await pglite.query("select 1 where to_regclass('newsletters') is not null");
  return rows.length > 0;
}
