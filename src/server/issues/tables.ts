import type { ColumnType, Generated } from 'kysely';
import type { IssueStatus, RevisionReason } from '../../contract/issues.ts';
import type { BlockKind, IssueBlock } from '../../document/blocks/block.ts';
import type { Correction, IssueDraft, Template } from '../../document/issue.ts';
import type { Outlet } from '../../document/story-block.ts';
import type { Topic } from '../../document/topics.ts';
import type { Severity } from '../../lib/rating.ts';
import type { Json, OptionalJson } from '../platform/db/columns.ts';

export interface IssueTables {
  newsletters: {
    id: Generated<number>;
    slug: string;
    title: string;
    summary: string;
    author: string;
    issueNumber: number;
    readTime: number;
    publicationDate: string;
    /** Null in a row that only the first release has written. */
    blocks: ColumnType<IssueBlock[] | null, string | undefined, string>;
    /** The `version` that `blocks` belong to. */
    blocksVersion: number | null;
    /** A hash of the session that saved last. */
    savedBy: string | null;
    /** Feed readers know the issue by its first public slug. Null until it leaves that. */
    firstSlug: string | null;
    /** This and `content`, `unusedText`, `takeaways` and the stories' rows serve older clients. */
    template: Template;
    /** Markdown. With the stories template it is generated from the stories. */
    content: string;
    /** Tells whether a client that generates its own markdown from stories has changed it. */
    submittedContentHash: string | null;
    unusedText: Generated<string>;
    takeaways: string;
    topics: Json<Topic[]>;
    corrections: OptionalJson<Correction[]>;
    status: Generated<IssueStatus>;
    version: Generated<number>;
    scheduledFor: Date | null;
    firstPublishedAt: Date | null;
    /** The static site shows an unpublished issue until it reaches this content version. */
    withdrawnInVersion: number | null;
    /** Tells whether a tracking call that was parked came while the issue was public. */
    withdrawnAt: Date | null;
    importKey: string | null;
    /** Where Substack served it: `/p/{slug}`. */
    originalSlug: string | null;
    originalHtml: string | null;
    /** The `ISSUE_RULES` that derived its passages. */
    rules: Generated<string>;
    createdAt: Date;
    updatedAt: Date;
  };
  /** Slugs that readers have had, and that now redirect. */
  formerAddresses: { slug: string; newsletterId: number };
  /** Story blocks, and of a brief that was made from a story only `id` and `groupId`. */
  stories: {
    kind: Generated<'story' | 'brief'>;
    note: Generated<string>;
    showRating: Generated<boolean>;
    newsletterId: number;
    id: string;
    position: number;
    title: string;
    description: string;
    source: string;
    sourceUrl: string;
    publishedDate: string | null;
    category: string;
    severity: Severity;
    groupId: number | null;
    excerpt: string;
    otherOutlets: Json<Outlet[]>;
  };
  /** Derived: each part of a published issue, as plain text. */
  passages: {
    id: Generated<number>;
    newsletterId: number;
    position: number;
    /** Empty for the issue's own title, summary and untitled opening. */
    anchor: string;
    title: string;
    text: string;
    links: string[];
    severity: Severity | null;
    category: string | null;
    /** A story's outlet. */
    source: Generated<string>;
    /** Null in rows of the first release. */
    kind: BlockKind | null;
  };
  revisions: {
    id: Generated<number>;
    newsletterId: number;
    reason: RevisionReason;
    actor: Generated<string>;
    /** Readers saw this text, so it is never pruned. */
    published: boolean;
    version: number;
    draft: Json<Omit<IssueDraft, 'blocks'> & Partial<IssueDraft>>;
    createdAt: Date;
  };
}

declare module '../platform/db/tables.ts' {
  interface Tables extends IssueTables {}
}
