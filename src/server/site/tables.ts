import type { Generated } from 'kysely';

export interface SiteTables {
  siteState: {
    singleton: Generated<boolean>;
    /** Grows with every change to what the static site shows. */
    contentVersion: Generated<number>;
    /** The content version at which the last build was asked for. */
    requestedVersion: Generated<number>;
    requestedAt: Date | null;
    failure: string | null;
    /** The build never started, so the scheduled work asks again. */
    retry: Generated<boolean>;
  };
  deploys: { id: Generated<number>; requestedAt: Date };
}

declare module '../platform/db/tables.ts' {
  interface Tables extends SiteTables {}
}
