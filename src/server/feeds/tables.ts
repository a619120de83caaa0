import type { Generated } from 'kysely';
import type { FeedCategory } from '../../contract/feeds.ts';

export interface FeedTables {
  feeds: {
    id: Generated<number>;
    name: string;
    url: string;
    category: FeedCategory;
    priority: number;
    active: Generated<boolean>;
    /** The editor's word, where the feed's labels are wrong. */
    charset: string | null;
    /** The last success. */
    lastFetched: Date | null;
    lastAttemptAt: Date | null;
    /** The last success that brought the whole document. */
    lastReadAt: Date | null;
    lastError: string | null;
    /** In a row. */
    failures: Generated<number>;
    etag: string | null;
    lastModified: string | null;
    /** Of the last document, and of the reports in it: many servers send the same again in full. */
    bodyHash: string | null;
    reportsHash: string | null;
    /** Null means at once. */
    nextFetchAt: Date | null;
    /** The feed's server asked not to be contacted before this. */
    retryAfter: Date | null;
    leasedUntil: Date | null;
    createdAt: Date;
  };
  feedItems: {
    id: Generated<number>;
    /** Null for a link that the editor saved and no feed had. */
    feedId: number | null;
    /** Stands for the feed's name where there is no feed. */
    siteName: string | null;
    /** When it was put into the inbox. */
    savedAt: Date | null;
    /** As `formatIdentity` writes it. */
    identity: Generated<string>;
    title: string;
    link: string | null;
    /** Plain text, at most 2 KB. */
    content: string;
    /** Found in the whole text, before it was cut. */
    cves: Generated<string[]>;
    /** The category or author by which its feed marks it as paid for. */
    paidLabel: string | null;
    publishedAt: Date;
    firstSeenAt: Date;
    lastSeenAt: Date;
    /** Promoted to news. */
    processed: Generated<boolean>;
    /** False until a new or edited report has been grouped and rated. */
    digested: Generated<boolean>;
    groupId: number | null;
    similarity: Generated<number>;
  };
  /** What is left of pruned reports, so that they never come back as new. */
  prunedItems: {
    feedId: number;
    identity: string;
    lastSeenAt: Date;
  };
}

declare module '../platform/db/tables.ts' {
  interface Tables extends FeedTables {}
}
