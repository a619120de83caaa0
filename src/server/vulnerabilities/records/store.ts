import { sql } from 'kysely';
import type { CveRecord, RecordFacts, RecordStatus } from '../../../contract/cve-record.ts';
import type { Database } from '../../platform/db/database.ts';
import { anyOf, rowsOf } from '../../platform/db/rows-of.ts';
import { withoutClearances } from './products.ts';
import { type DueRecord, nextReading } from './queue.ts';
import { RECORD_RULES, type Reading } from './read-record.ts';

export interface StoredRecord extends RecordStatus {
  /** The last good one, whatever the state. */
  record: CveRecord | null;
}

/** A reading without a record keeps the last good one. Returns the ids whose rows say something new. */
export async function storeReadings(
  trx: Database,
  readings: (DueRecord & Reading)[],
  now: Date,
): Promise<string[]> {
  const rows = readings.map((reading) => ({
    ...reading,
    dueAt: nextReading(reading.record?.publishedOn, reading.firstSeenAt, now),
  }));
  const types = { cveId: 'text', state: 'text', detail: 'text', record: 'jsonb' };

  // An unreadable answer does not bring a rejected id back.
  const changed = await sql<{ cveId: string }>`
    update cve_records as stored
    set state = given.state, detail = given.detail, record = coalesce(given.record, stored.record)
    from ${rowsOf(rows, types)}
    where stored.cve_id = given.cve_id
      and (stored.state <> 'rejected' or given.state in ('published', 'rejected'))
      and (stored.state, stored.detail, stored.record)
        is distinct from (given.state, given.detail, coalesce(given.record, stored.record))
    returning stored.cve_id
  `.execute(trx);

  // Apart from the record, which is then not written again.
  await sql`
    update cve_records as stored
    set due_at = given.due_at,
        read_at = case when given.state = 'published' then ${now} else read_at end
    from ${rowsOf(rows, { cveId: 'text', state: 'text', dueAt: 'timestamptz' })}
    where stored.cve_id = given.cve_id
  `.execute(trx);

  return changed.rows.map(({ cveId }) => cveId);
}

export async function findRecords(
  db: Database,
  cveIds: string[],
): Promise<Map<string, StoredRecord>> {
  const rows = await db
    .selectFrom('cveRecords')
    .select(['cveId', 'state', 'detail', 'record', 'readAt'])
    .where('cveId', '=', anyOf(cveIds))
    .execute();

  return new Map(
    rows.map(({ cveId, state, detail, record, readAt }) => {
      const isOutdated = record !== null && record.rules !== RECORD_RULES;
      const status = { state, detail, readAt: readAt?.toISOString() ?? null, isOutdated };
      return [cveId, { ...status, record: isOutdated ? withWarningsOnly(record) : record }];
    }),
  );
}

/** Not a migration, since the source may be off, and an earlier release writes until it is replaced. */
function withWarningsOnly(record: CveRecord): CveRecord {
  const affected = record.affected.map((product) => ({
    ...withoutClearances(product),
    isUnstated: false,
    hasOpenRange: true,
    doubts: [],
  }));
  return { ...record, affected, otherLists: [] };
}

export async function findRecordFacts(
  db: Database,
  cveIds: string[],
): Promise<Map<string, RecordFacts>> {
  if (cveIds.length === 0) return new Map();

  const { rows } = await sql<RecordFacts & { cveId: string }>`
    select cve_id, state = 'rejected' as rejected,
      case when state <> 'rejected' then record -> 'cvss' end as cvss,
      case when state <> 'rejected' then record -> 'ssvc' end as ssvc
    from cve_records
    where cve_id = ${anyOf([...new Set(cveIds)])} and (record is not null or state = 'rejected')
  `.execute(db);
  return new Map(rows.map(({ cveId, ...facts }) => [cveId, facts]));
}

export function factsOf(
  cveIds: string[],
  found: Map<string, RecordFacts>,
): (RecordFacts & { id: string })[] {
  return cveIds.flatMap((id) => {
    const facts = found.get(id);
    return facts ? { id, ...facts } : [];
  });
}
