// Reading a story, keeping passages of it, and saving links.
import * as z from 'zod';
import { calendarDate, id, requiredText, text, webUrl } from '../lib/fields.ts';
import type { Article, ArticleProblem } from './articles.ts';
import { MAX_NOTE_LENGTH } from './beat.ts';
import type { DeskRow } from './desk.ts';
import { json, type RouteTable, success } from './route.ts';

export const MAX_CLIPPING_LENGTH = 4000;

/** So many of a story's pages are fetched without being asked for. */
export const PAGES_PER_STORY = 8;

/** One outlet's telling of a story. Without `html` or `problem`, its page was never fetched. */
export interface Source {
  /** Null for a primary source that no feed had. */
  reportId: number | null;
  name: string;
  url: string | null;
  title: string;
  excerpt: string;
  publishedAt: string | null;
  isPrimary: boolean;
  /** By this user. */
  isRead: boolean;
  /** Sanitised. Its headings start at level 5. */
  html: string | null;
  origin: Article['origin'] | null;
  problem: ArticleProblem | null;
}

/** A passage that the editor kept with a story's note. */
export interface Clipping {
  id: number;
  text: string;
  source: string;
  /** May be empty. */
  url: string;
}

export interface Reading {
  row: DeskRow;
  /** The primary source first, and then the best. */
  sources: Source[];
  clippings: Clipping[];
}

export const linkSchema = z.object({ url: webUrl, note: text(MAX_NOTE_LENGTH).trim().nullish() });

export type Link = z.infer<typeof linkSchema>;

export interface SavedLink {
  groupId: number;
  reportId: number;
  title: string;
  /** Why the page could not be read. The link is saved all the same. */
  problem: ArticleProblem | null;
}

const clippingSchema = z.object({
  text: requiredText(MAX_CLIPPING_LENGTH),
  source: text(300),
  url: webUrl.or(z.literal('')),
});

/** What the desk shows of a draft. */
export interface DraftOutline {
  sections: string[];
  /** By the id of each story and brief: its headline as plain text. */
  lines: Record<string, string>;
}

const leadSchema = z.object({
  name: requiredText(200),
  url: webUrl,
  publishedDate: calendarDate.optional(),
});

export type Lead = z.infer<typeof leadSchema>;

export const readingApi = {
  /** Makes it the lead source in the drafts that have the story. */
  'PUT /api/admin/desk/groups/:id/lead': { body: leadSchema, answer: success },
  'GET /api/admin/desk/groups/:id/reading': { answer: json<Reading>() },
  'POST /api/admin/desk/groups/:id/clippings': { body: clippingSchema, answer: success },
  'DELETE /api/admin/desk/clippings/:id': { answer: success },
  'POST /api/admin/desk/reads': {
    body: z.object({ reportIds: z.array(id, 'must be a list of ids').max(5000) }),
    answer: success,
  },
  /** The user has the list in front of them. */
  'POST /api/admin/desk/visits': { answer: success },
  /** Fetches the pages that the stories of the drafts still lack. */
  'POST /api/admin/desk/draft/articles': { answer: json<{ fetched: number }>() },
  'GET /api/admin/desk/outlines/:id': { answer: json<DraftOutline>() },
  'POST /api/admin/inbox': { body: linkSchema, answer: json<SavedLink>() },
} satisfies RouteTable;
