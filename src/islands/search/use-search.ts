import { useCallback, useRef, useState } from 'react';
import { HAS_MORE_HEADER } from '../../contract/headers.ts';
import type { SearchResult } from '../../contract/search.ts';
import { keptList, useKeepPlace } from '../keep-place.ts';
import { useRequest } from '../use-request.ts';

export interface Asked {
  q: string;
  /** Empty for all. */
  type: string;
}

export interface Answered {
  asked: Asked;
  results: SearchResult[];
  pages: number;
  hasMore: boolean;
}

export interface Search {
  /** The latest answer. It stays while the next is on its way, and if that fails. */
  answered: Answered | undefined;
  status: 'idle' | 'loading' | 'failed';
  /** The latest request was for a further page. */
  isLoadingMore: boolean;
  /** Without a question, the last answer is forgotten. */
  ask(asked: Asked | undefined): void;
  loadMore(): void;
  retry(): void;
}

export function useSearch(): Search {
  const [answered, setAnswered] = useState<Answered>();
  const [isLoadingMore, setLoadingMore] = useState(false);
  const { status, send, retry, cancel } = useRequest('GET /api/search');
  const beforeBack = useRef(keptList<Answered>('search'));
  useKeepPlace('search', answered);

  const loadAfter = useCallback(
    ({ asked, results, pages }: Omit<Answered, 'hasMore'>) => {
      const query = { q: asked.q, type: asked.type, page: pages > 0 ? pages + 1 : undefined };

      setLoadingMore(pages > 0);
      send(query, ({ body, headers }) => {
        // Pages overlap when something was published between two requests.
        const shown = new Set(results.map(keyOf));
        setAnswered({
          asked,
          results: [...results, ...body.filter((result) => !shown.has(keyOf(result)))],
          pages: pages + 1,
          hasMore: headers.get(HAS_MORE_HEADER) === 'true',
        });
      });
    },
    [send],
  );

  const ask = useCallback<Search['ask']>(
    (asked) => {
      const kept = beforeBack.current;
      beforeBack.current = undefined;

      if (kept && kept.asked.q === asked?.q && kept.asked.type === asked.type) {
        return setAnswered(kept);
      }
      if (asked) return loadAfter({ asked, results: [], pages: 0 });

      cancel();
      setAnswered(undefined);
    },
    [loadAfter, cancel],
  );

  const loadMore = (): void => answered && loadAfter(answered);
  return { answered, status, isLoadingMore, retry, ask, loadMore };
}

export function keyOf({ contentType, id }: SearchResult): string {
  return `${contentType} ${id}`;
}
