import type { Generated } from 'kysely';
import type { CveRecord, RecordState } from '../../contract/cve-record.ts';
import type { VulnerabilitySource } from '../../contract/vulnerabilities.ts';

export interface VulnerabilityTables {
  knownExploited: {
    cveId: string;
    vendor: string;
    product: string;
    name: string;
    description: string;
    requiredAction: string;
    dateAdded: string;
    dueDate: string | null;
    /** False means that CISA does not know of any, not that there is none. */
    ransomwareUse: boolean;
    notes: Generated<string>;
    firstSeenAt: Generated<Date>;
  };
  cveRecords: {
    cveId: string;
    state: Generated<RecordState>;
    detail: Generated<string>;
    /** The last good one, whatever the state. */
    record: CveRecord | null;
    readAt: Date | null;
    firstSeenAt: Date;
    dueAt: Date;
  };
  epssScores: {
    cveId: string;
    score: number;
    percentile: number;
    scoredOn: string;
    fetchedAt: Generated<Date>;
  };
  vulnerabilitySyncs: {
    source: VulnerabilitySource;
    succeededAt: Date | null;
    /** Why the latest attempt failed, if it did. */
    error: string | null;
  };
  cveMentions: {
    cveId: string;
    passageId: number | null;
    itemId: number | null;
  };
}

declare module '../platform/db/tables.ts' {
  interface Tables extends VulnerabilityTables {}
}
