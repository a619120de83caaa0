export interface MediaTables {
  /** The files of `Services.files`. */
  pictures: {
    name: string;
    /** When it was last uploaded, or found in use. */
    neededAt: Date;
  };
  /** What came of fetching a picture from another host: the copy's name, or why there is none. */
  pictureSources: { urlHash: string; name: string | null; failure: string | null; triedAt: Date };
}

declare module '../platform/db/tables.ts' {
  interface Tables extends MediaTables {}
}
