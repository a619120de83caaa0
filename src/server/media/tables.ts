import type { Generated } from 'kysely';

export interface MediaTables {
  /** The files of `Services.files`. */
  pictures: {
    name: string;
    /** When it was last uploaded, or found in use. */
    neededAt: Date;
    /** It was public or in an e-mail, and so stays for good. A trigger notes the former. */
    wentOut: Generated<boolean>;
  };
  /** What came of fetching a picture from another host: the copy's name, or why there is none. */
  pictureSources: { urlHash: string; name: string | null; failure: string | null; triedAt: Date };
}

declare module '../platform/db/tables.ts' {
  interface Tables extends MediaTables {}
}
