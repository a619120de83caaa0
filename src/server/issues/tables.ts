import type { Generated } from 'kysely';
import type { IssueStatus, RevisionReason } from '../../contract/issues.ts';
import type { BlockKind, IssueBlock } from '../../document/blocks/block.ts';
import type { Correction, IssueContent } from '../../document/issue.ts';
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
    blocks: Json<IssueBlock[]>;
    emailSubject: Generated<string>;
    emailPreview: Generated<string>;
    onlyAutosaved: Generated<boolean>;
    writers: OptionalJson<Record<string, number>>;
    /** Feed readers know the issue by its first public slug. Null until it leaves that. */
    firstSlug: string | null;
    /** Tells whether a client that generates its own markdown from stories has changed it. */
    submittedContentHash: string | null;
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
  /** Slugs that readers have had or been sent, and that now redirect. */
  formerAddresses: { slug: string; newsletterId: number };
  /** Derived: the story blocks, and the briefs that were made from a story. */
  stories: {
    newsletterId: number;
    id: string;
    kind: BlockKind;
    groupId: number | null;
    sourceUrl: string;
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
    /** The editor's comment on a story, with which `text` ends too. */
    comment: Generated<string>;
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
    /** Whatever `pieces` doesn't hold. */
    draft: Json<Partial<IssueContent>>;
    /** Ids of `revisionPieces`, whose texts in this order are the blocks and topics as JSON. */
    pieces: Generated<number[]>;
    createdAt: Date;
  };
  /** Each block or paragraph of an issue's revisions, once. */
  revisionPieces: { newsletterId: number; id: Generated<number>; text: string };
  /** The facts that the editor vouches for, in lower case. */
  waivedFacts: { newsletterId: number; blockId: string; fact: string };
}

declare module '../platform/db/tables.ts' {
  interface Tables extends IssueTables {}
}
