import * as z from 'zod';
import { blockListSchema, type KevRow, MAX_BLOCKS } from '../document/blocks/block.ts';
import type { Correction, IssueContent, Template } from '../document/issue.ts';
import { type StoryBlock, storyBlockSchema } from '../document/story-block.ts';
import type { Topic } from '../document/topics.ts';
import { iconFor } from '../document/topics.ts';
import { MB } from '../lib/bytes.ts';
import {
  calendarDate,
  id,
  instant,
  queryNumber,
  requiredText,
  text,
  wholeNumber,
} from '../lib/fields.ts';
import { UNNUMBERED } from '../lib/issue-number.ts';
import { slugify } from '../lib/slug.ts';
import { unwrapLink } from '../lib/unwrap-link.ts';
import { safeUrl } from '../lib/urls.ts';
import type { RouteTable } from './route.ts';
import { json, success } from './route.ts';

const topicSchema = z
  .preprocess(
    (topic) => (typeof topic === 'string' ? { title: topic } : topic),
    z.object({
      title: requiredText(200),
      description: text(4000).default(''),
      severity: text(40).default('medium'),
      category: text(80).default('Security'),
      icon: text(80).optional(),
      sourceUrl: text(2048).nullish(),
      publishedDate: text(40).nullish(),
    }),
  )
  .transform(
    (topic): Topic => ({
      ...topic,
      icon: topic.icon || iconFor(topic.title),
      sourceUrl: safeUrl(unwrapLink(topic.sourceUrl ?? '')),
      publishedDate: topic.publishedDate || undefined,
    }),
  );

const storyList = z
  .array(storyBlockSchema, 'must be a list of stories, or such a list as JSON text')
  .max(MAX_BLOCKS, `must have at most ${MAX_BLOCKS} stories`);

/** The specification lets `stories` come as JSON text. */
function unpacked(stories: z.input<typeof storyList> | string | null): unknown {
  try {
    return typeof stories === 'string' ? JSON.parse(stories) : stories;
  } catch {
    return stories;
  }
}

const NOT_AN_OBJECT = 'The body must be a JSON object';

const draftFields = {
  /** The body. With it, `template`, `content`, `stories` and `takeaways` are ignored. */
  blocks: blockListSchema.optional(),
  /**
   * The slug that the editor chose. Empty makes one from the title. Where it is taken, an issue
   * that was never public gets a number added, and any other 409 `ADDRESS_TAKEN`.
   */
  address: text(1000)
    .trim()
    .refine((address) => !address || slugify(address), 'must have a Latin letter or a digit')
    .optional(),
  template: z.enum(['stories', 'freetext'], 'must be stories or freetext').optional(),
  title: text(300).trim().optional(),
  summary: text(5000).trim().optional(),
  author: text(200).trim().optional(),
  issueNumber: wholeNumber(1, 1_000_000).optional(),
  readTime: wholeNumber(1, 1000).optional(),
  publicationDate: calendarDate.optional(),
  content: z.string('must be text').optional(),
  stories: z.preprocess(unpacked, storyList.nullish()).optional(),
  takeaways: text(50_000).optional(),
  emailSubject: text(200).trim().optional(),
  emailPreview: text(300).trim().optional(),
  topics: z
    .array(topicSchema, 'must be a list')
    .max(200, 'must have at most 200 topics')
    .optional(),
  /** The work goes on: the issue may be unfinished, and fewer revisions are kept. Refused on a live issue. */
  autosave: z.boolean('must be true or false').optional(),
  /**
   * Names the sender and this save of it. The record's `writers` then shows whether a save
   * without an answer has arrived, and creating again makes no twin.
   */
  writer: z
    .object({
      key: z.string().regex(/^[\w-]{8,64}$/, 'must be 8 to 64 letters or digits'),
      save: id,
    })
    .optional(),
};

export const newIssueSchema = z.object(
  {
    ...draftFields,
    slug: text(1000).optional(),
    /** Ignored: a new issue is a draft. */
    published: z.unknown().optional(),
  },
  NOT_AN_OBJECT,
);

/** What an update omits stays as it is. */
export const issueUpdateSchema = z.object(
  {
    ...draftFields,
    /** An imported issue may have none. */
    issueNumber: wholeNumber(UNNUMBERED, 1_000_000).optional(),
    /** The version that the change is based on. A stale one is refused with 409. */
    version: id.optional(),
    /** Links to the draft's address are going out, so it must redirect if the draft moves. */
    keepAddress: z.boolean('must be true or false').optional(),
    /** Keeps the stored text as a revision first, as for Keep mine. */
    keepRevision: z.boolean('must be true or false').optional(),
    /** Adds a note that the issue shows. Only an issue that has been published can carry one. */
    correction: text(2000).trim().optional(),
    /** The editor's own date for that note. Without it, today in UTC. */
    correctionDate: calendarDate.optional(),
    /** Replaces all the notes, to edit or remove one. */
    corrections: z
      .array(z.object({ date: calendarDate, note: requiredText(2000) }), 'must be a list')
      .max(200, 'must have at most 200 corrections')
      .optional(),
    /** Never stored. It shows that a client has sent back the record that it was given. */
    updatedAt: z.unknown().optional(),
  },
  NOT_AN_OBJECT,
);

export type NewIssue = z.infer<typeof newIssueSchema>;
export type IssueUpdate = z.infer<typeof issueUpdateSchema>;

/**
 * `replaced` is a state that was kept because something was about to overwrite it. `set-aside` is
 * text that an earlier release held under the template that was not in use.
 */
export type RevisionReason =
  'save' | 'autosave' | 'publish' | 'repair' | 'restore' | 'replaced' | 'set-aside';

export interface RevisionBrief {
  id: number;
  reason: RevisionReason;
  /** The name of the user who did what `reason` says. Empty for the server, or if unknown. */
  actor: string;
  /** Readers saw this text. */
  published: boolean;
  version: number;
  title: string;
  createdAt: string;
}

/** The body as the specification has it. It is derived from the blocks. */
export interface SpecifiedBody {
  /** `stories` where there is a story block. */
  template: Template;
  /** Markdown: with the stories template the whole issue, else its body. */
  content: string;
  /** They have `note` and `showRating` only where those are set. */
  stories: (Omit<StoryBlock, 'kind' | 'note' | 'showRating'> & Partial<StoryBlock>)[];
  /** Markdown. */
  takeaways: string;
}

export type Revision = RevisionBrief & IssueContent & SpecifiedBody;

export type IssueStatus = 'draft' | 'scheduled' | 'published';

/** An issue as the admin API answers it. */
export interface IssueRecord extends IssueContent, SpecifiedBody {
  id: number;
  slug: string;
  status: IssueStatus;
  published: boolean;
  /** Withdrawn, but the static site has not caught up yet. */
  stillPublic: boolean;
  /** Counts changes to the text. Publishing and scheduling leave it alone. */
  version: number;
  /** Nobody has pressed Save Newsletter yet, or published it. */
  onlyAutosaved: boolean;
  /** By writer's key: the last of its saves that changed the issue. */
  writers: Record<string, number>;
  corrections: Correction[];
  scheduledFor: string | null;
  firstPublishedAt: string | null;
  createdAt: string;
  updatedAt: string;
}

/** An issue without its text. */
export type IssueBrief = Omit<
  IssueRecord,
  | 'blocks'
  | 'topics'
  | 'writers'
  | 'emailSubject'
  | 'emailPreview'
  | Exclude<keyof SpecifiedBody, 'template'>
>;

export interface RepairAnswer {
  wasRepaired: boolean;
  originalLength: number;
  repairedLength: number;
  newsletter: IssueRecord;
}

/** What Repair would do. */
export interface RepairPreview {
  version: number;
  /** Each markdown text that would change. */
  changes: { blockId: string; field: string; before: string; after: string }[];
}

const listQuery = z.object({
  view: z.enum(['full', 'brief'], 'must be full or brief').default('full'),
  page: queryNumber(1, 100_000).default(1),
  limit: queryNumber(1, 10_000).default(10_000),
});

const maxBytes = 2 * MB;
const record = json<IssueRecord>();

export const issueApi = {
  /** Without `view=brief` the rows are whole records. */
  'GET /api/admin/newsletters': { query: listQuery, answer: json<IssueBrief[]>() },
  'POST /api/admin/newsletters': { body: newIssueSchema, maxBytes, status: 201, answer: record },
  'GET /api/admin/newsletters/:id': { answer: record },
  'PUT /api/admin/newsletters/:id': { body: issueUpdateSchema, maxBytes, answer: record },
  'DELETE /api/admin/newsletters/:id': { answer: success },
  'PUT /api/admin/newsletters/:id/publish': { answer: record },
  'PUT /api/admin/newsletters/:id/unpublish': { answer: record },
  'PUT /api/admin/newsletters/:id/schedule': { body: z.object({ at: instant }), answer: record },
  'DELETE /api/admin/newsletters/:id/schedule': { answer: record },
  /** Changes nothing. */
  'GET /api/admin/newsletters/:id/repair-content': { answer: json<RepairPreview>() },
  /** With the `version` of a preview it does just that. Without, no quoted `<a>` becomes a link. */
  'POST /api/admin/newsletters/:id/repair-content': {
    query: z.object({ version: queryNumber(1).optional() }),
    answer: json<RepairAnswer>(),
  },
  /**
   * Keeps a revision, and answers the list. With `{}` it is of the stored text. With the fields of an
   * update it is of those unsaved edits, has version 0, and the issue stays as it is.
   */
  'POST /api/admin/newsletters/:id/revisions': {
    body: issueUpdateSchema,
    maxBytes,
    status: 201,
    answer: json<RevisionBrief[]>(),
  },
  /** The rows that a KEV table of these days would have if it were published now. */
  'GET /api/admin/kev-rows': {
    query: z.object({ from: calendarDate, to: calendarDate }),
    answer: json<KevRow[]>(),
  },
  'GET /api/admin/newsletters/:id/revisions': { answer: json<RevisionBrief[]>() },
  'GET /api/admin/newsletters/:id/revisions/:revisionId': { answer: json<Revision>() },
  'POST /api/admin/newsletters/:id/revisions/:revisionId/restore': {
    body: z.object({ version: id.optional() }),
    answer: record,
  },
} satisfies RouteTable;
