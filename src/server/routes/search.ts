import { HAS_MORE_HEADER } from '../../contract/headers.ts';
import { searchApi } from '../../contract/search.ts';
import { isSearchable } from '../../lib/search-query.ts';
import { cachePublicly } from '../platform/http/caching.ts';
import { implement } from '../platform/http/implement.ts';
import { NO_RESULTS, search } from '../search/search.ts';

export const searchRoutes = implement(searchApi, {
  async 'GET /api/search'({ services, query: { q: text, ...range }, c }) {
    const { results, hasMore } = isSearchable(text)
      ? await search(services.db, { text, ...range })
      : NO_RESULTS;

    cachePublicly(c, ['issues', 'news'], ['q', 'type', 'page', 'limit']);
    c.header(HAS_MORE_HEADER, String(hasMore));
    return results;
  },
});
