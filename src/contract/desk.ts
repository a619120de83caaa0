import * as z from 'zod';
import { blockListSchema, type IssueBlock } from '../document/blocks/block.ts';
import type { StoryBlock } from '../document/story-block.ts';
import { type Outlet, severitySchema } from '../document/story-block.ts';
import { MB } from '../lib/bytes.ts';
import { parseCve } from '../lib/cve.ts';
import { calendarDate, id, MAX_ID, queryNumber, text, webUrl } from '../lib/fields.ts';
import type { Genre, Severity } from '../lib/rating.ts';
import { GENRES } from '../lib/rating.ts';
import { beatApi, categorySchema } from './beat.ts';
import type { RecordFacts } from './cve-record.ts';
import type { IssueRecord } from './issues.ts';
import type { RouteTable } from './route.ts';
import { json, success } from './route.ts';

export const DESK_VIEWS = ['open', 'inbox', 'trusted', 'kept', 'dismissed', 'muted'] as const;

export const STORIES_PER_ISSUE = 12;

/** A published issue that dealt with a story. */
export interface Coverage {
  issueNumber: number;
  /** The path of the place in the issue. */
  url: string;
  /** `the same story`, `the same address`, `the same headline` or a CVE id. */
  through: string;
}

/** The report of whoever a story comes from. */
export interface PrimarySource extends Outlet {
  kind: 'vendor' | 'agency' | 'researchers';
}

/** Stories that share a row: one outlet's templated advisories, or the turns of a running story. */
export interface Run {
  kind: 'advisories' | 'turns';
  /** As the `run` of a query, it lists them one by one. */
  key: string;
  /** The first is the row's own. */
  stories: { groupId: number; title: string; seen?: Seen }[];
}

export interface Verdicts {
  severity: Severity;
  category: string;
  genre: Genre;
}

/** `new` has come since the user last looked, and `grown` has gained a report since they read it. */
export type Seen = 'new' | 'unread' | 'read' | 'grown';

/** A story, or a follow-up on a CVE. */
export interface DeskRow {
  /** Null for a follow-up. */
  groupId: number | null;
  /** The CVE that entered CISA's catalogue after an issue covered it. Null for a story. */
  followUp: string | null;
  title: string;
  excerpt: string;
  severity: Severity;
  /** False where the editor chose the severity. */
  automatic: boolean;
  /** Why the rules chose their severity, the strongest reason first. */
  reasons: string[];
  category: string;
  categoryReason: string;
  genre: Genre;
  genreReason: string;
  /** What the rules say, also where the editor has corrected them. */
  judged: Verdicts;
  /** The editor's corrections. */
  chosen: { [Field in keyof Verdicts]: Verdicts[Field] | null };
  /** Kept from the public, by the editor or for `heldBack`. */
  hidden: boolean;
  /** Why the rules keep it from the public. Null once the editor has let it through or hidden it. */
  heldBack: string | null;
  /** Kept for the issue after the next, or `due` once that is the next one. */
  kept: 'waiting' | 'due' | null;
  /** One of its links is in the inbox. */
  saved?: boolean;
  /** By the user who asks for the list. */
  seen?: Seen;
  /** Never public. */
  note: string;
  /** The boosted word that a headline has. */
  boostedBy: string | null;
  primarySource: PrimarySource | null;
  run: Run | null;
  /** The links of the reports that were split off. A block made from one is not of this story. */
  splitOff: string[];
  /** The outlets' names, the best source first. */
  sources: string[];
  /** The same with their addresses, which may be empty. */
  outlets: Outlet[];
  /** The highest among its feeds. Null for a follow-up. */
  priority: number | null;
  cves: string[];
  /** Those of `cves` that CISA lists as exploited. */
  knownExploited: string[];
  /** What the official records of `cves` say. */
  records?: (RecordFacts & { id: string })[];
  /** Issue numbers, the latest first. */
  coveredIn: number[];
  coverage: Coverage[];
  /** For each threat that it names, the latest issue that did, under any name. */
  earlier?: Coverage[];
  /** The best source's date. */
  publishedAt: string;
}

/** One outlet's report of a story. */
export interface StoryReport {
  id: number;
  title: string;
  excerpt: string;
  link: string | null;
  source: string;
  publishedAt: string;
  /** Those that its whole text names. */
  cves: string[];
}

export interface DeskStatus {
  lastIssue: { issueNumber: number; publicationDate: string } | null;
  mutedWords: string[];
  boostedWords: string[];
  hasFeeds: boolean;
}

export interface MergeResult {
  /** The story that stays. */
  groupId: number;
  /** For the undo. */
  mergeId: number;
  /** Sentences for the editor, where the stories differed in their edits, or in being dismissed or hidden. */
  notices: string[];
}

const MAX_ROWS = 1000;

const rangeFields = { from: calendarDate.optional(), to: calendarDate.optional() };
const isInOrder = ({ from, to }: Range): boolean => !from || !to || from <= to;
const OUT_OF_ORDER = { path: ['to'], error: 'must not be before the first day' };

/** Calendar dates in UTC, both included. Without either, the range starts at the last issue. */
export interface Range {
  from?: string | undefined;
  to?: string | undefined;
}

const deskQuerySchema = z
  .object({
    ...rangeFields,
    q: text(200).optional(),
    severity: severitySchema.optional(),
    category: categorySchema.optional(),
    genre: z.enum(GENRES, `must be one of ${GENRES.join(', ')}`).optional(),
    run: text(500).optional(),
    view: z.enum(DESK_VIEWS, `must be one of ${DESK_VIEWS.join(', ')}`).default('open'),
    limit: queryNumber(1, MAX_ROWS).default(MAX_ROWS),
    offset: queryNumber(0, MAX_ID).default(0),
  })
  .refine(isInOrder, OUT_OF_ORDER);

export type DeskQuery = z.infer<typeof deskQuerySchema>;

const draftFields = { ...rangeFields, publicationDate: calendarDate.optional() };

const draftSchema = z
  .object({ ...draftFields, issueId: id.optional() })
  .refine(isInOrder, OUT_OF_ORDER);

export type DraftRequest = z.infer<typeof draftSchema>;

const planSchema = z
  .object({ ...draftFields, blocks: blockListSchema })
  .refine(isInOrder, OUT_OF_ORDER);

export type PlanRequest = z.infer<typeof planSchema>;

/** A draft as the desk would fill it. The number, title and summary are for one that has none. */
export interface DraftPlan {
  issueNumber: number;
  title: string;
  summary: string;
  blocks: IssueBlock[];
  added: { stories: number; briefs: number };
}

const ids = z.array(id, 'must be a list of ids').max(MAX_ROWS);

const cveId = z.string().refine((given) => parseCve(given) === given, 'must be a CVE id');

const dismissalSchema = z.object({
  groupIds: ids.default([]),
  cveIds: z.array(cveId, 'must be a list of CVE ids').default([]),
  dismissed: z.boolean('must be true or false'),
});

export type Dismissal = z.infer<typeof dismissalSchema>;

const mergeSchema = z.object({ groupIds: ids.min(2, 'must name at least two stories') });

const splitSchema = z.object({ itemIds: ids.min(1, 'must name at least one item') });

const addressSchema = z.object({ url: webUrl });

export const deskApi = {
  ...beatApi,
  /** `TOTAL_HEADER` counts the matching stories, follow-ups apart. */
  'GET /api/admin/desk': { query: deskQuerySchema, answer: json<DeskRow[]>() },
  'GET /api/admin/desk/status': { answer: json<DeskStatus>() },
  'GET /api/admin/desk/groups/:id/items': { answer: json<StoryReport[]>() },
  'POST /api/admin/desk/groups/:id/split': {
    body: splitSchema,
    answer: json<{ groupId: number }>(),
  },
  'POST /api/admin/desk/merge': { body: mergeSchema, answer: json<MergeResult>() },
  'POST /api/admin/desk/merges/:id/undo': { answer: json<{ groupIds: number[] }>() },
  'PUT /api/admin/desk/dismissals': { body: dismissalSchema, answer: success },
  'POST /api/admin/desk/draft': { body: draftSchema, status: 201, answer: json<IssueRecord>() },
  'POST /api/admin/desk/draft/plan': {
    body: planSchema,
    maxBytes: 2 * MB,
    answer: json<DraftPlan>(),
  },
  'POST /api/admin/desk/story-from-url': { body: addressSchema, answer: json<StoryBlock>() },
} satisfies RouteTable;
