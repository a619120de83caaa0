export interface DeskTables {
  mutedWords: { word: string };
  dismissedFollowUps: { cveId: string };
}

declare module '../platform/db/tables.ts' {
  interface Tables extends DeskTables {}
}
