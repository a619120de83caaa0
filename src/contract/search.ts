import * as z from 'zod';
import { queryNumber } from '../lib/fields.ts';
import type { ContentType } from '../lib/search-query.ts';
import {
  CONTENT_TYPES,
  isSearchable,
  MIN_QUERY_LENGTH,
  sanitizeQuery,
} from '../lib/search-query.ts';
import type { RouteTable } from './route.ts';
import { json } from './route.ts';

/** A stretch of plain text. `match` marks what the query found. */
export interface Segment {
  text: string;
  match: boolean;
}

export interface SearchResult {
  /** Unique among the results of one content type. */
  id: number;
  contentType: ContentType;
  title: string;
  summary: string;
  severity?: string;
  category?: string;
  publishedAt: string;
  /** A path on this site, or a news item's address at its source. */
  url: string;
  /** The issue that is, or holds, the result. */
  issueNumber?: number;
  /** A news item's outlet. */
  source?: string;
  highlightedTitle: Segment[];
  passage: Segment[];
  /** Why it matches, where that is through another name. */
  foundThrough?: string;
  /** Nothing matched the query as typed, and this matches it with a typo mended. */
  nearMatch: boolean;
}

const TOO_SHORT = `must have at least ${MIN_QUERY_LENGTH} characters`;

const searchQuery = z.object({
  q: z.string(TOO_SHORT).refine(isSearchable, TOO_SHORT).transform(sanitizeQuery),
  type: z
    .enum([...CONTENT_TYPES, 'all'], `must be one of ${CONTENT_TYPES.join(', ')}`)
    .transform((type) => (type === 'all' ? undefined : type))
    .optional(),
  page: queryNumber(1, 100_000).default(1),
  limit: queryNumber(1, 100).default(20),
});

export const searchApi = {
  'GET /api/search': { query: searchQuery, answer: json<SearchResult[]>() },
} satisfies RouteTable;
