import { useCallback, useEffect, useState } from 'react';
import type { IssueTeaser } from '../../ui/IssueCard.tsx';
import { readParameter, writeParameters } from '../address.ts';
import { appendNew } from '../append-new.ts';
import { keptList, useKeepPlace } from '../keep-place.ts';
import { useRequest } from '../use-request.ts';

export const PAGE_SIZE = 9;
export const ALL = 'all';

/** What the build knows, so that the first page needs no request. */
export interface ArchiveStart {
  firstPage: IssueTeaser[];
  /** The number of issues by filter: `all`, then each `YYYY-MM`, newest first. */
  counts: Record<string, number>;
}

interface Archive {
  /** Undefined until the island has loaded and read the address. */
  filter: string | undefined;
  issues: IssueTeaser[];
  status: 'idle' | 'filtering' | 'appending' | 'failed';
  hasMore: boolean;
  choose(filter: string): void;
  loadMore(): void;
  retry(): void;
}

interface Shown {
  filter: string;
  page: number;
  issues: IssueTeaser[];
  isLast: boolean;
}

export function useArchive({ firstPage, counts }: ArchiveStart): Archive {
  const [filter, setFilter] = useState<string>();
  const [shown, setShown] = useState<Shown>({
    filter: ALL,
    page: 1,
    issues: firstPage,
    isLast: false,
  });
  const { status, send, retry } = useRequest('GET /api/newsletters');
  useKeepPlace('archive', shown);

  const load = useCallback(
    (filter: string, page: number) => {
      send({ filter, page, limit: PAGE_SIZE }, ({ body }) => {
        const teasers = body.map(({ content, ...teaser }) => teaser);
        setShown(({ issues }) => ({
          filter,
          page,
          issues: page === 1 ? teasers : appendNew(issues, teasers),
          isLast: body.length < PAGE_SIZE,
        }));
      });
    },
    [send],
  );

  useEffect(() => {
    const month = readParameter('month');
    const wanted = /^(19|2[01])\d\d-(0[1-9]|1[0-2])$/.test(month) ? month : ALL;
    const kept = keptList<Shown>('archive');

    setFilter(wanted);
    if (kept?.filter === wanted) setShown(kept);
    else if (wanted !== ALL) load(wanted, 1);
  }, [load]);

  const isCurrent = shown.filter === (filter ?? ALL);
  const loading = isCurrent ? 'appending' : 'filtering';

  return {
    filter,
    issues: shown.issues,
    status: status === 'loading' ? loading : status,
    hasMore: isCurrent && !shown.isLast && shown.issues.length < (counts[shown.filter] ?? Infinity),
    choose(choice) {
      setFilter(choice);
      writeParameters({ month: choice === ALL ? '' : choice });
      load(choice, 1);
    },
    loadMore: () => load(shown.filter, shown.page + 1),
    retry,
  };
}
