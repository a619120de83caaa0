import type { Generated, GeneratedAlways } from 'kysely';
import type { PrimarySource } from '../../contract/desk.ts';
import type { OtherReport } from '../../contract/news.ts';
import type { IssueBlock } from '../../document/blocks/block.ts';
import type { Outlet } from '../../document/story-block.ts';
import type { Category, Genre, Severity } from '../../lib/rating.ts';
import type { OptionalJson } from '../platform/db/columns.ts';
import type { EditedField } from './edits.ts';
import type { StoredEvidence } from './rating/evidence.ts';

/** The blocks of a draft that a merge made one. */
export interface JoinedBlocks {
  issueId: number;
  joined: IssueBlock;
  parts: { block: IssueBlock; position: number }[];
}

export interface StoryTables {
  groups: {
    id: Generated<number>;
    /** Always names a group that is not itself merged. */
    mergedInto: number | null;
    /** The editor split, merged, edited or corrected it. Two such groups are never merged automatically. */
    arranged: Generated<boolean>;
    dismissed: Generated<boolean>;
    /** The editor's corrections. Null where the rules decide. */
    chosenSeverity: Severity | null;
    chosenCategory: string | null;
    chosenGenre: Genre | null;
    chosenHidden: boolean | null;
    /** When the editor kept it for the following issue. */
    keptAt: Date | null;
    /** Never public. */
    note: Generated<string>;
    /** The links of the reports that the editor split off. */
    splitOff: Generated<string[]>;
    /** From here on the columns are derived from the story's reports, and outlive them. */
    title: Generated<string>;
    excerpt: Generated<string>;
    /** Every report's title, one a line, for the desk's filter. */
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
    /** The desk's ranking, boosts and corrections included. */
    importance: Generated<number>;
    /** The boosted word, as a headline spells it. */
    boostedBy: string | null;
    /** The editor's own category whose keyword the headlines have. */
    ownCategory: string | null;
    ownKeyword: string | null;
    primarySource: OptionalJson<PrimarySource | null>;
    /** Equal for one outlet's templated advisories. */
    series: string | null;
    /** When each of `cves` joined it. */
    cvesSince: OptionalJson<Record<string, string>>;
    /** The best source's date. */
    publishedAt: Date | null;
    /** The newest report's date. */
    latestAt: Date | null;
    /** When a report was last added by a fetch. */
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
    autoCategory: string;
    editedTitle: string | null;
    editedSummary: string | null;
    editedSeverity: Severity | null;
    editedCategory: string | null;
    /** These four are the editor's value where there is one, else the automatic one. */
    title: GeneratedAlways<string>;
    summary: GeneratedAlways<string>;
    severity: GeneratedAlways<Severity>;
    category: GeneratedAlways<string>;
    source: string;
    sourceUrl: string | null;
    otherOutlets: OptionalJson<OtherReport[]>;
    cves: Generated<string[]>;
    hidden: Generated<boolean>;
    /** Why it is hidden, where the editor did not hide it. */
    heldReason: string | null;
    publishedAt: Date;
  };
  /** Two reports of different stories that are turns of one running story. */
  reportTurns: { reportId: number; otherId: number };
  storyEdits: {
    id: Generated<number>;
    groupId: number;
    field: EditedField;
    value: string;
    /** The link of the report that the story showed, or its title if it had none. */
    writtenFor: string;
  };
  /** The editor's merges that can be undone. */
  merges: {
    id: Generated<number>;
    survivorId: number;
    joinedBlocks: OptionalJson<JoinedBlocks[]>;
    mergedAt: Date;
  };
  /** Each story of a merge as it was before. Only SQL reads the two rows. */
  mergedParts: {
    mergeId: number;
    groupId: number;
    story: unknown;
    newsItem: unknown;
    reportIds: number[];
    formerLinks: string[];
    editIds: number[];
    absorbedIds: number[];
  };
  boostedWords: { word: string };
  ownCategories: {
    id: Generated<number>;
    name: string;
    keywords: string[];
    /** Deleted or renamed. Story blocks may still have the name. */
    retired: Generated<boolean>;
  };
  /** The reports that arranged stories lost with a feed. */
  formerReports: {
    groupId: number;
    title: string;
    link: string | null;
    content: string;
    cves: string[];
    publishedAt: Date;
  };
}

declare module '../platform/db/tables.ts' {
  interface Tables extends StoryTables {}
}
