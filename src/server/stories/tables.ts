import type { Generated, GeneratedAlways } from 'kysely';
import type { OtherReport } from '../../contract/news.ts';
import type { Outlet } from '../../document/story-block.ts';
import type { Category, Severity } from '../../lib/rating.ts';
import type { OptionalJson } from '../platform/db/columns.ts';
import type { StoredEvidence } from './rating/evidence.ts';

export interface StoryTables {
  groups: {
    id: Generated<number>;
    /** Always names a group that is not itself merged. */
    mergedInto: number | null;
    /** The editor split or merged it. Two such groups are never merged automatically. */
    arranged: Generated<boolean>;
    dismissed: Generated<boolean>;
    /** From here on the columns are derived from the group's items, and outlive them. */
    title: Generated<string>;
    excerpt: Generated<string>;
    /** Every item's title, one a line, for the desk's filter. */
    headlines: Generated<string>;
    /** The best source first. An outlet without a link has an empty `url`. */
    outlets: OptionalJson<Outlet[]>;
    cves: Generated<string[]>;
    /** Read it through `readEvidence`. */
    evidence: OptionalJson<StoredEvidence>;
    severity: Generated<Severity>;
    /** The strongest first. */
    reasons: OptionalJson<string[]>;
    category: Generated<Category>;
    categoryReason: Generated<string>;
    importance: Generated<number>;
    /** The best source's date. */
    publishedAt: Date | null;
    /** The newest item's date. */
    latestAt: Date | null;
    /** When an item was last added by a fetch. */
    arrivedAt: Date | null;
    /** The `STORY_RULES` that derived it. */
    rules: Generated<string>;
    createdAt: Date;
  };
  news: {
    id: Generated<number>;
    groupId: number;
    autoTitle: string;
    autoSummary: string;
    autoSeverity: Severity;
    autoCategory: Category;
    editedTitle: string | null;
    editedSummary: string | null;
    editedSeverity: Severity | null;
    editedCategory: Category | null;
    /** These four are the editor's value where there is one, else the automatic one. */
    title: GeneratedAlways<string>;
    summary: GeneratedAlways<string>;
    severity: GeneratedAlways<Severity>;
    category: GeneratedAlways<Category>;
    source: string;
    sourceUrl: string | null;
    otherOutlets: OptionalJson<OtherReport[]>;
    cves: Generated<string[]>;
    hidden: Generated<boolean>;
    publishedAt: Date;
  };
}

declare module '../platform/db/tables.ts' {
  interface Tables extends StoryTables {}
}
