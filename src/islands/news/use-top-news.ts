import { useCallback, useEffect, useState } from 'react';
import { TOTAL_HEADER } from '../../contract/headers.ts';
import type { NewsItem } from '../../contract/news.ts';
import { keptList, useKeepPlace, useReturn } from '../keep-place.ts';
import { useRequest } from '../use-request.ts';

interface Top {
  items: NewsItem[];
  /** How much news there is in all. */
  total: number;
}

interface TopNews {
  /** Undefined until the first answer. */
  top: Top | undefined;
  hasFailed: boolean;
  retry(): void;
}

/** After Back, the stories that the reader left stand until the current ones have arrived. */
export function useTopNews(limit: number): TopNews {
  const [top, setTop] = useState<Top>();
  const { status, send, retry } = useRequest('GET /api/news');
  useKeepPlace('top', top);

  const load = useCallback(() => {
    send({ limit, sort: 'top' }, ({ body, headers }) => {
      setTop({ items: body, total: Number(headers.get(TOTAL_HEADER)) });
    });
  }, [limit, send]);

  useEffect(() => {
    setTop(keptList<Top>('top'));
    load();
  }, [load]);
  useReturn(load);

  return { top, hasFailed: status === 'failed', retry };
}
