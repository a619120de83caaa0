import * as z from 'zod';
import { MB } from '../lib/bytes.ts';
import {
  id,
  instant,
  MAX_ID,
  queryNumber,
  requiredText,
  text,
  webUrl,
  wholeNumber,
} from '../lib/fields.ts';
import type { RouteTable } from './route.ts';
import { download, json, success } from './route.ts';

export const FEED_CATEGORIES = [
  'cybersecurity',
  'technology',
  'data-privacy',
  'ai-ml',
  'cloud-security',
  'incident-response',
] as const;

export type FeedCategory = (typeof FEED_CATEGORIES)[number];

export const DEFAULT_PRIORITY = 5;
/** From this priority up, a feed's items become public news when they are fetched. */
export const AUTOMATIC_PRIORITY = 8;
export const MAX_FEED_NAME = 200;
/** A report is deleted this long after its feed last listed it. */
export const REPORTS_KEPT_DAYS = 90;
/** A feed that works but has published nothing for this long has gone quiet. */
export const QUIET_AFTER_DAYS = 30;

/** For a feed whose own labels are wrong. Empty or null means that they are believed. */
export const charsetSchema = text(40)
  .trim()
  .refine((label) => label === '' || isCharset(label), 'must name a charset, such as windows-1251')
  .transform((label) => label.toLowerCase() || null)
  .nullish();

function isCharset(label: string): boolean {
  try {
    return Boolean(new TextDecoder(label));
  } catch {
    return false;
  }
}

const feedFields = z.object({
  name: requiredText(MAX_FEED_NAME),
  url: webUrl,
  category: z.enum(FEED_CATEGORIES, `must be one of ${FEED_CATEGORIES.join(', ')}`),
  priority: wholeNumber(1, 10),
  active: z.boolean('must be true or false'),
  charset: charsetSchema,
});

export const newFeed = feedFields.extend({
  priority: feedFields.shape.priority.default(DEFAULT_PRIORITY),
  active: feedFields.shape.active.default(true),
});

/** The specification's client repeats the id in the body, where it counts for nothing. */
const feedUpdate = feedFields
  .partial()
  .extend({ id: z.unknown().optional() })
  .transform(({ id: _, ...update }) => update);

export type NewFeed = z.infer<typeof newFeed>;
export type FeedUpdate = z.infer<typeof feedUpdate>;

export interface Feed extends NewFeed {
  id: number;
  /** The last success. */
  lastFetched: string | null;
  lastAttempt: string | null;
  /** Null again once a fetch succeeds. */
  lastError: string | null;
  /** Failures in a row. */
  failures: number;
  nextFetch: string | null;
  newestItemDate: string | null;
  quiet: boolean;
  /** The scheduled work should have fetched it at least a run ago. */
  overdue: boolean;
  itemCount: number;
}

export type RecommendedFeed = Pick<NewFeed, 'name' | 'url' | 'category'>;

export interface FeedReport {
  id: number;
  feedId: number;
  feedName: string;
  groupId: number | null;
  title: string;
  link: string | null;
  /** Plain text. */
  content: string;
  publishedDate: string;
  processed: boolean;
  similarity: number;
}

export interface PreviewItem {
  guid: string | null;
  title: string;
  link: string | null;
  publishedDate: string | null;
  summary: string;
  content: string;
}

export interface FeedPreview {
  title: string;
  /** The feed's own address: not the one given, if that has moved or is a web page. */
  url: string;
  items: PreviewItem[];
}

export interface FeedResult {
  feedId: number;
  name: string;
  /** `waiting`: not asked, because its server's `Retry-After` has not passed. */
  status: 'fetched' | 'unchanged' | 'failed' | 'waiting';
  newItems: number;
  updatedItems: number;
  error: string | null;
}

export interface FetchOutcome {
  /** Feeds that answered, changed or not. */
  fetched: number;
  failed: number;
  newItems: number;
  updatedItems: number;
  /** Feeds that did not fit the time limit. Send `since` back to go on with them. */
  remaining: number;
  since: string;
  results: FeedResult[];
}

export interface OpmlOutcome {
  added: number;
  skipped: { name: string; url: string | null; reason: string }[];
}

const fetchRequest = z.object({ since: instant.optional(), feedId: id.optional() });

const reportsQuery = z.object({
  feedId: queryNumber(1, MAX_ID).optional(),
  before: queryNumber(1, MAX_ID).optional(),
  limit: queryNumber(1, 1000).default(100),
});

export const feedApi = {
  'GET /api/admin/rss-feeds': { answer: json<Feed[]>() },
  'POST /api/admin/rss-feeds': { body: newFeed, status: 201, answer: json<Feed>() },
  'PUT /api/admin/rss-feeds/:id': { body: feedUpdate, answer: json<Feed>() },
  'DELETE /api/admin/rss-feeds/:id': { answer: success },
  'GET /api/admin/rss-feeds/recommended': { answer: json<RecommendedFeed[]>() },
  'POST /api/admin/rss-feeds/fetch': { body: fetchRequest, answer: json<FetchOutcome>() },
  'POST /api/admin/rss-feeds/preview': {
    body: z.object({ url: webUrl, charset: charsetSchema }),
    answer: json<FeedPreview>(),
  },
  'GET /api/admin/rss-feeds/opml': { answer: download },
  'POST /api/admin/rss-feeds/opml': { body: 'file', maxBytes: 2 * MB, answer: json<OpmlOutcome>() },
  'GET /api/admin/rss-items': { query: reportsQuery, answer: json<FeedReport[]>() },
} satisfies RouteTable;
