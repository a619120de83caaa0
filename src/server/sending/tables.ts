export interface SendingTables {
  /** What is known of an issue's e-mail at a mail service. */
  mailDrafts: {
    newsletterId: number;
    serviceUrl: string;
    remoteId: string | null;
    /** In the service's own word, as last seen. */
    status: string | null;
    /** The version of the issue that it holds. */
    version: number | null;
    savedAt: Date | null;
    /** A lease: one request at a time talks to the service about an issue. */
    busyUntil: Date;
    /** When a request to create it began whose outcome is unknown. */
    unansweredAt: Date | null;
  };
}

declare module '../platform/db/tables.ts' {
  interface Tables extends SendingTables {}
}
