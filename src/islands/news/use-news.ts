import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { TOTAL_HEADER } from '../../contract/headers.ts';
import type { NewsItem } from '../../contract/news.ts';
import { DAY } from '../../lib/dates.ts';
import { appendNew } from '../append-new.ts';
import { keptList, useKeepPlace, useReturn } from '../keep-place.ts';
import { useRequest } from '../use-request.ts';
import type { Filters } from './filters.ts';
import { watchedIn } from './matching.ts';

const PAGE_SIZE = 40;
const WATCHED_DAYS = 30;

export interface Loaded {
  filters: Filters;
  /** With "Only my watchlist", all that was looked through, and not only what matches. */
  items: NewsItem[];
  /** How many pass the server's filters, loaded or not. */
  total: number;
  /** The last item that the server sent, unless there are no older ones. */
  edge: Pick<NewsItem, 'id' | 'createdAt'> | undefined;
}

interface News {
  /** The latest answer. It stays while the next is on its way, and if that fails. */
  loaded: Loaded | undefined;
  shown: NewsItem[];
  status: 'idle' | 'loading' | 'failed';
  loadOlder(): void;
  retry(): void;
}

/** The newest-first list. `filters` is undefined until the address has been read. */
export function useNews(filters: Filters | undefined, watchlist: string[]): News {
  const [loaded, setLoaded] = useState<Loaded>();
  const { status, send, retry } = useRequest(
    filters?.watchlist ? 'GET /api/news/bulk' : 'GET /api/news',
  );
  const beforeBack = useRef(keptList<Loaded>('news'));

  const shown = useMemo(() => {
    const { items = [], filters } = loaded ?? {};
    return filters?.watchlist ? items.filter((item) => watchedIn(item, watchlist).length) : items;
  }, [loaded, watchlist]);

  // A month of news is too much for a history entry.
  const kept = useMemo(
    () => (!loaded || loaded === keptList('news') ? loaded : { ...loaded, items: shown }),
    [loaded, shown],
  );
  useKeepPlace('news', kept);

  /** Reads on from `start`, page after page while `isShort`, and then shows it all at once. */
  const load = useCallback(
    (start: Loaded, isShort: (sofar: Loaded) => boolean = () => false) => {
      const { watchlist: isWatching, ...asked } = start.filters;
      const query = { limit: isWatching ? undefined : PAGE_SIZE, before: start.edge?.id, ...asked };

      send(query, ({ body, headers }) => {
        const items = appendNew(start.items, body);
        const total = Number(headers.get(TOTAL_HEADER));
        const hasOlder = body.length >= PAGE_SIZE && items.length < total;
        const sofar = { ...start, items, total, edge: hasOlder ? body.at(-1) : undefined };

        if (hasOlder && (isShort(sofar) || lacksWatchedDays(sofar))) load(sofar, isShort);
        else setLoaded(sofar);
      });
    },
    [send],
  );

  /** Reads the list anew, as far down as it went. */
  const refresh = useCallback(
    ({ filters, items, edge }: Loaded) => {
      const oldest = (edge ?? items.at(-1))?.createdAt;
      load(
        nothingYet(filters),
        (sofar) =>
          sofar.items.length < items.length || (!!oldest && (sofar.edge?.createdAt ?? '') > oldest),
      );
    },
    [load],
  );

  useEffect(() => {
    if (!filters) return;

    const left = beforeBack.current;
    beforeBack.current = undefined;
    if (!left || JSON.stringify(left.filters) !== JSON.stringify(filters)) {
      return load(nothingYet(filters));
    }
    setLoaded(left);
    refresh({ ...left, filters });
  }, [filters, load, refresh]);

  useReturn(() => filters && (loaded ? refresh({ ...loaded, filters }) : retry()));

  return { loaded, shown, status, retry, loadOlder: () => loaded && load(loaded) };
}

function nothingYet(filters: Filters): Loaded {
  return { filters, items: [], total: 0, edge: undefined };
}

function lacksWatchedDays({ filters, edge }: Loaded): boolean {
  if (!filters.watchlist || !edge) return false;
  return Date.parse(edge.createdAt) > Date.now() - WATCHED_DAYS * DAY;
}
