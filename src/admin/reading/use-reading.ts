import { useStore } from '@nanostores/react';
import { map } from 'nanostores';
import pLimit from 'p-limit';
import { useEffect } from 'react';
import { PAGES_PER_STORY, type Reading, type Source } from '../../contract/reading.ts';
import { ApiError, api, type Query, reasonOf, refresh, useQuery } from '../api/index.ts';

/** A story that is passed on the way to another is neither fetched nor read. */
const GLANCE_MS = 400;

/** Browsers open six connections to a host, and the rest of the portal needs some. */
const inTurn = pLimit(3);

/** By address. A page's own problem is stored on the server; `failure` is ours. */
const $fetches = map<Record<string, { pending: boolean; failure?: string } | undefined>>({});

export function useReading(groupId: number | null | undefined): Query<Reading> {
  return useQuery(
    'GET /api/admin/desk/groups/:id/reading',
    groupId ? { params: { id: groupId } } : null,
  );
}

export function refreshReadings(): void {
  refresh('/api/admin/desk/groups');
}

/** Runs `act` once the editor has stayed with `subject` for longer than a glance. */
export function useAfterGlance(subject: string, act: () => void): void {
  useEffect(() => {
    const timer = subject ? setTimeout(act, GLANCE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [subject]);
}

/** The sources whose pages are fetched without being asked for. */
export function unfetched(sources: Source[]): Source[] {
  return sources
    .slice(0, PAGES_PER_STORY)
    .filter(({ url, html, problem }) => url && !html && !problem);
}

export function useFetch({ url }: Source): { pending: boolean; failure?: string } {
  return useStore($fetches)[url ?? ''] ?? { pending: false };
}

export async function fetchSource({ reportId: id, url }: Source): Promise<void> {
  if (!url || $fetches.get()[url]?.pending) return;

  $fetches.setKey(url, { pending: true });
  try {
    await inTurn(() =>
      id
        ? api('POST /api/admin/rss-items/:id/text', { params: { id } })
        : api('POST /api/admin/articles', { body: { url } }),
    );
    $fetches.setKey(url, undefined);
  } catch (error) {
    const isStored = error instanceof ApiError && error.status === 422;
    $fetches.setKey(url, isStored ? undefined : { pending: false, failure: reasonOf(error) });
  }
  refreshReadings();
}

const oneAtATime = pLimit(1);

/** After a pick. What this misses, the scheduled work fetches. */
export function fetchPickedArticles(): void {
  if (oneAtATime.pendingCount > 0) return;

  oneAtATime(() => api('POST /api/admin/desk/draft/articles')).then(
    ({ fetched }) => fetched > 0 && refreshReadings(),
    console.warn,
  );
}
