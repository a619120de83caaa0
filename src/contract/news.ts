import * as z from 'zod';
import type { Outlet } from '../document/story-block.ts';
import { severitySchema } from '../document/story-block.ts';
import { MAX_ID, queryNumber, requiredText, text } from '../lib/fields.ts';
import type { Severity } from '../lib/rating.ts';
import { MAX_QUERY_LENGTH } from '../lib/search-query.ts';
import type { SubjectLink } from '../lib/subjects.ts';
import { categorySchema } from './beat.ts';
import type { RouteTable } from './route.ts';
import { json } from './route.ts';
import type { Take } from './take.ts';

/** Another outlet's report of the same event. */
export interface OtherReport extends Outlet {
  headline: string;
}

export interface NewsSubject extends SubjectLink {
  aliases: string[];
}

/** A story as the public sees it. */
export interface NewsItem {
  id: number;
  title: string;
  summary: string;
  source: string;
  sourceUrl?: string;
  severity: string;
  category: string;
  /** The source's date. */
  createdAt: string;
  /** Why the rules chose the severity. Absent where the editor chose it. */
  severityReason?: string;
  cves: { id: string; knownExploited: boolean }[];
  otherOutlets: OtherReport[];
  /** What it names, with the vendor of each product. */
  subjects: NewsSubject[];
  /** In public answers, where an issue covered it. */
  take?: Take;
}

interface EditableFields {
  title: string;
  summary: string;
  severity: Severity;
  category: string;
}

export interface AdminNewsItem extends NewsItem {
  hidden: boolean;
  /** Why it is hidden, where the editor did not hide it. */
  heldBack: string | null;
  groupId: number;
  automatic: EditableFields & { reasons: string[]; categoryReason: string };
  /** Null where the automatic value stands. */
  edited: { [Field in keyof EditableFields]: EditableFields[Field] | null };
}

/** What Process Items would do now. */
export interface ProcessPreview {
  /** Pending reports. */
  reports: number;
  /** Their stories that would become public, that are so already, and that would stay hidden. */
  published: number;
  updated: number;
  heldBack: number;
  hidden: number;
  /** The most important of those that would become public. */
  headlines: string[];
}

export interface ProcessResult {
  /** Reports promoted. */
  processed: number;
  /** News items made or updated from them. */
  news: number;
  /** Reports left for another call, because time ran out. */
  remaining: number;
}

/** Null gives a field back to the rules. */
export const newsEditSchema = z.object({
  hidden: z.boolean('must be true or false').optional(),
  title: requiredText(500).nullish(),
  summary: text(1000).trim().nullish(),
  severity: severitySchema.nullish(),
  category: categorySchema.nullish(),
});

export type NewsEdit = z.infer<typeof newsEditSchema>;

const MAX_LIMIT = 100;

const pageQuery = z.object({
  limit: queryNumber(1)
    .transform((limit) => Math.min(limit, MAX_LIMIT))
    .default(40),
  /** The id of the last item seen. */
  before: queryNumber(1, MAX_ID).optional(),
});

/** An empty filter, as a form sends it, is no filter. */
const filter = text(MAX_QUERY_LENGTH).trim().optional();

const filterQuery = z.object({ q: filter, severity: filter, category: filter, subject: filter });

export type NewsFilters = z.infer<typeof filterQuery>;

const listQuery = z
  .object({
    ...pageQuery.shape,
    ...filterQuery.shape,
    sort: z.enum(['new', 'top'], 'must be new or top').optional(),
  })
  .refine(({ sort, before }) => sort !== 'top' || !before, {
    path: ['before'],
    error: 'cannot be used with sort=top, which has one page',
  });

export const publicNewsApi = {
  'GET /api/news': { query: listQuery, answer: json<NewsItem[]>() },
  /** The same list in long pages, in which a browser looks for its watchlist. */
  'GET /api/news/bulk': {
    query: filterQuery.extend({ before: pageQuery.shape.before }),
    answer: json<NewsItem[]>(),
  },
  'GET /api/news/categories': { answer: json<string[]>() },
} satisfies RouteTable;

export const newsApi = {
  'GET /api/admin/news': {
    query: pageQuery.extend({
      only: z.enum(['held', 'hidden'], 'must be held or hidden').optional(),
    }),
    answer: json<AdminNewsItem[]>(),
  },
  'PUT /api/admin/news/:id': { body: newsEditSchema, answer: json<AdminNewsItem>() },
  'GET /api/admin/rss-feeds/process': { answer: json<ProcessPreview>() },
  'POST /api/admin/rss-feeds/process': { answer: json<ProcessResult>() },
} satisfies RouteTable;
