import type { RecordFacts } from '../../contract/cve-record.ts';
import type { Database } from '../platform/db/database.ts';
import { anyOf } from '../platform/db/rows-of.ts';
import { findRecordFacts } from './records/store.ts';

export interface CveFacts {
  /** By CVE id: the day on which CISA listed it as exploited. */
  listedOn: Map<string, string>;
  /** By CVE id: the estimated probability of exploitation within 30 days. */
  epss: Map<string, number>;
  /** By CVE id: what its official record says. */
  records?: Map<string, RecordFacts>;
}

export async function findCveFacts(db: Database, cveIds: string[]): Promise<CveFacts> {
  if (cveIds.length === 0) return { listedOn: new Map(), epss: new Map() };

  const scores = await db
    .selectFrom('epssScores')
    .select(['cveId', 'score'])
    .where('cveId', '=', anyOf([...new Set(cveIds)]))
    .execute();

  return {
    listedOn: await findListings(db, cveIds),
    epss: new Map(scores.map(({ cveId, score }) => [cveId, score])),
    records: await findRecordFacts(db, cveIds),
  };
}

export async function listKnownExploited(db: Database): Promise<string[]> {
  const rows = await db.selectFrom('knownExploited').select('cveId').execute();
  return rows.map(({ cveId }) => cveId);
}

export async function findListings(db: Database, cveIds: string[]): Promise<CveFacts['listedOn']> {
  if (cveIds.length === 0) return new Map();

  const listed = await db
    .selectFrom('knownExploited')
    .select(['cveId', 'dateAdded'])
    .where('cveId', '=', anyOf([...new Set(cveIds)]))
    .execute();
  return new Map(listed.map(({ cveId, dateAdded }) => [cveId, dateAdded]));
}
