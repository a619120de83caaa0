import * as z from 'zod';
import { HAS_MORE_HEADER } from '../../contract/headers.ts';
import { queryNumber } from '../../lib/fields.ts';
import {
  CONTENT_TYPES,
  isSearchable,
  MIN_QUERY_LENGTH,
  sanitizeQuery,
} from '../../lib/search-query.ts';
import { cachePublicly } from '../platform/http/caching.ts';
import { readQuery } from '../platform/http/input.ts';
import { router } from '../platform/http/router.ts';
import { NO_RESULTS, search } from './search.ts';

const TOO_SHORT = `must have at least ${MIN_QUERY_LENGTH} characters`;

const searchQuery = z.object({
  q: z.string(TOO_SHORT).min(MIN_QUERY_LENGTH, TOO_SHORT).transform(sanitizeQuery),
  type: z
    .enum([...CONTENT_TYPES, 'all'], `must be one of ${CONTENT_TYPES.join(', ')}`)
    .transform((type) => (type === 'all' ? undefined : type))
    .optional(),
  page: queryNumber(1, 100_000).default(1),
  limit: queryNumber(1, 100).default(20),
});

export const searchRoutes = router();

searchRoutes.get('/api/search', async (c) => {
  const { q: text, ...range } = readQuery(c, searchQuery);
  const { results, hasMore } = isSearchable(text)
    ? await search(c.env.services.db, { text, ...range })
    : NO_RESULTS;

  cachePublicly(c, ['issues', 'news'], ['q', 'type', 'page', 'limit']);
  c.header(HAS_MORE_HEADER, String(hasMore));
  return c.json(results);
});
