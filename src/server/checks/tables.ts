export interface CheckTables {
  /** The facts that the editor vouches for, in lower case. */
  waivedFacts: { newsletterId: number; blockId: string; fact: string };
}

declare module '../platform/db/tables.ts' {
  interface Tables extends CheckTables {}
}
