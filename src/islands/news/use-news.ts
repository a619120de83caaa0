import { useCallback, useEffect, useState } from 'react';
import { TOTAL_HEADER } from '../../contract/headers.ts';
import type { NewsItem } from '../../contract/news.ts';
import { appendNew } from '../append-new.ts';
import { keptList, useKeepPlace } from '../keep-place.ts';
import { useRequest } from '../use-request.ts';

interface News {
  /** Undefined until the first answer. */
  items: NewsItem[] | undefined;
  /** How many there are, loaded or not. */
  total: number;
  status: 'idle' | 'loading' | 'failed';
  hasOlder: boolean;
  loadOlder(): void;
  retry(): void;
}

type Loaded = Pick<News, 'items' | 'total' | 'hasOlder'>;

export function useNews(pageSize: number): News {
  const [loaded, setLoaded] = useState<Loaded>({ items: undefined, total: 0, hasOlder: false });
  const { status, send, retry } = useRequest('GET /api/news');
  useKeepPlace('news', loaded);

  const loadAfter = useCallback(
    (shown: NewsItem[]) => {
      const oldest = shown.at(-1);
      send({ limit: pageSize, before: oldest?.id }, (answer) => {
        const items = appendNew(shown, answer.body);
        const total = Number(answer.headers.get(TOTAL_HEADER) ?? items.length);
        const hasOlder = answer.body.length === pageSize && items.length < total;
        setLoaded({ items, total, hasOlder });
      });
    },
    [pageSize, send],
  );

  useEffect(() => {
    const kept = keptList<Loaded>('news');
    if (kept?.items) setLoaded(kept);
    else loadAfter([]);
  }, [loadAfter]);

  return { ...loaded, status, retry, loadOlder: () => loadAfter(loaded.items ?? []) };
}
