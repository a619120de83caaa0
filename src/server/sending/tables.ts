import type { JSONColumnType } from 'kysely';
import type { EmailFigures, LinkClicks } from '../../contract/results.ts';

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

  /** How an issue's e-mail did, as last read from its service or typed in. */
  emailResults: Omit<EmailFigures, 'links'> & {
    newsletterId: number;
    /** The service's name. Null for figures that were typed in. */
    service: string | null;
    links: JSONColumnType<LinkClicks[]>;
    takenAt: Date;
  };
}

declare module '../platform/db/tables.ts' {
  interface Tables extends SendingTables {}
}
