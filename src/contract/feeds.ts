import * as z from 'zod';
import { requiredText, webUrl, wholeNumber } from '../lib/fields.ts';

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
export const MAX_FEED_NAME = 200;
/** A feed that works but has published nothing for this long has gone quiet. */
export const QUIET_AFTER_DAYS = 30;

const feedFields = z.object({
  name: requiredText(MAX_FEED_NAME),
  url: webUrl,
  category: z.enum(FEED_CATEGORIES, `must be one of ${FEED_CATEGORIES.join(', ')}`),
  priority: wholeNumber(1, 10),
  active: z.boolean('must be true or false'),
});

export const newFeed = feedFields.extend({
  priority: feedFields.shape.priority.default(DEFAULT_PRIORITY),
  active: feedFields.shape.active.default(true),
});

export const feedUpdate = feedFields.partial();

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
