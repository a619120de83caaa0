import type { Generated } from 'kysely';
import type { SiteSettings } from '../../document/site.ts';
import type { Json } from '../platform/db/columns.ts';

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
  /** Only what was saved in the portal, so that the rest goes on following the environment. */
  siteSettings: { singleton: Generated<boolean>; saved: Json<Partial<SiteSettings>> };
  pages: {
    id: Generated<number>;
    slug: string;
    formerSlugs: Generated<string[]>;
    title: string;
    markdown: string;
    published: boolean;
    inFooter: boolean;
    version: Generated<number>;
    updatedAt: Date;
  };
  previewLinks: {
    tokenHash: string;
    newsletterId: number;
    /** Whoever made a link has seen it, so it is deleted with that user. */
    createdBy: number | null;
    createdAt: Date;
    expiresAt: Date;
  };
  /** The first public address, which the ids in the site's feeds keep. */
  feedOrigin: { singleton: Generated<boolean>; url: string };
  deploys: { id: Generated<number>; requestedAt: Date };
}

declare module '../platform/db/tables.ts' {
  interface Tables extends SiteTables {}
}
