import type { ContentType } from '../lib/search-query.ts';

/** A stretch of plain text. `match` marks what the query found. */
export interface Segment {
  text: string;
  match: boolean;
}

/** An item of `GET /api/search?q&type&page&limit`. */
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
  /** Nothing matched the query as typed, and this matches it with a typo mended. */
  nearMatch: boolean;
}
