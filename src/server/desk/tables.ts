import type { Generated } from 'kysely';

export interface DeskTables {
  mutedWords: { word: string };
  dismissedFollowUps: { cveId: string };
  readReports: { reportId: number; userId: number };
  deskVisits: {
    userId: number;
    lookedAt: Date;
    /** When the visit before this one ended. */
    newSince: Date;
  };
  clippings: { id: Generated<number>; groupId: number; text: string; source: string; url: string };
}

declare module '../platform/db/tables.ts' {
  interface Tables extends DeskTables {}
}
