import type { SearchResult } from '../../contract/search.ts';
import { CONTENT_TYPES, type ContentType } from '../../lib/search-query.ts';
import type { Database } from '../platform/db/database.ts';
import { explained } from './explain.ts';
import { findHits, type Hit } from './find-hits.ts';
import { parseQuery, type Query } from './query.ts';
import { mendTypos } from './typos.ts';

export interface SearchRequest {
  text: string;
  type?: ContentType;
  page: number;
  limit: number;
}

export interface SearchPage {
  results: SearchResult[];
  hasMore: boolean;
}

export const NO_RESULTS: SearchPage = { results: [], hasMore: false };

/** What matches the text as it was typed, or else what matches it with a typo mended. */
export async function search(db: Database, request: SearchRequest): Promise<SearchPage> {
  const { text, type, page, limit } = request;
  const query = parseQuery(text);
  if (!query) return NO_RESULTS;

  const types = type ? [type] : [...CONTENT_TYPES];
  const range = { types, offset: (page - 1) * limit, limit: limit + 1 };

  async function toPage(hits: Hit[], answered: Query): Promise<SearchPage> {
    const results = await explained(db, answered, hits.slice(0, limit), answered !== query);
    return { results, hasMore: hits.length > limit };
  }

  const hits = await findHits(db, query, range);
  if (hits.length > 0) return toPage(hits, query);

  const isPastTheEnd = page > 1 && (await findHits(db, query, { ...range, offset: 0 })).length > 0;
  const mended = isPastTheEnd ? undefined : await mendTypos(db, query, types);
  return mended ? toPage(await findHits(db, mended, range), mended) : NO_RESULTS;
}
