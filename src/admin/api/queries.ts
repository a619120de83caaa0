import {
  keepPreviousData,
  QueryClient,
  QueryObserver,
  type QueryObserverOptions,
  type QueryObserverResult,
  useQuery as useCachedQuery,
} from '@tanstack/react-query';
import { atom, onMount, type ReadableAtom } from 'nanostores';
import { type AnswerTo, type ArgumentsTo, type ReadKey, requestLine } from '../../contract/api.ts';
import { type CallOptions, type Counted, readPath } from './client.ts';
import type { ApiError } from './errors.ts';
import { $session } from './session.ts';

const cache = new QueryClient({
  defaultOptions: {
    queries: {
      // An open portal must let the database sleep.
      staleTime: Number.POSITIVE_INFINITY,
      refetchOnWindowFocus: false,
      // A failure is shown at once, with Retry, also without a network.
      retry: false,
      networkMode: 'always',
    },
  },
});

export interface Query<T> {
  /** Stays while the same path is read again. */
  data: T | undefined;
  /** The length of the whole list, where the route answers a page of it. */
  total?: number;
  error: ApiError | undefined;
  loading: boolean;
  reload(): void;
}

interface QueryOptions<T> extends Pick<CallOptions, 'showsExpiry'> {
  /** The answer is read again whenever this changes. */
  version?: number;
  /** The answer to the previous input or version stays until the next is there, so nothing blinks. */
  keepsPrevious?: boolean;
  /** The milliseconds until the next read, judged from the last answer. */
  pollAfter?(answer: T): number | false;
}

/** A cached read, made again after `refresh`, `reload` or `readAgainWhenShown`. A null input reads nothing. */
export function useQuery<Key extends ReadKey>(
  route: Key,
  ...[input, options]: ArgumentsTo<Key, QueryOptions<AnswerTo<Key>>, null>
): Query<AnswerTo<Key>> {
  const path = input === null ? '' : requestLine(route, input).path;
  return toQuery(path, useCachedQuery(reading<AnswerTo<Key>>(path, options), cache));
}

/** The same as a store, for code outside React. */
export function createQuery<Key extends ReadKey>(
  route: Key,
  ...[input]: ArgumentsTo<Key, never>
): ReadableAtom<Query<AnswerTo<Key>>> & { revalidate(): void } {
  const { path } = requestLine(route, input);
  const observer = new QueryObserver(cache, reading<AnswerTo<Key>>(path));
  const store = atom(toQuery(path, observer.getCurrentResult()));

  onMount(store, () => observer.subscribe((result) => store.set(toQuery(path, result))));
  return Object.assign(store, { revalidate: store.value.reload });
}

type PathOf<Key> = Key extends `GET /${infer Path}` ? Path : never;
type StartsOf<Path> = Path extends `${infer Head}/${infer Tail}`
  ? Head | `${Head}/${StartsOf<Tail>}`
  : Path;

/** Reads again every path that starts with one of `prefixes`: now if shown, else when next shown. */
export function refresh(...prefixes: `/${StartsOf<PathOf<ReadKey>>}`[]): void {
  void readAgain((path) => prefixes.some((prefix) => path.startsWith(prefix)));
}

/** Unlike `refresh`, this reads nothing for what is on screen now. */
export function readAgainWhenShown(): void {
  void cache.invalidateQueries({ refetchType: 'none' });
}

async function readAgain(matches: (path: string) => boolean): Promise<void> {
  const predicate = ({ queryKey }: { queryKey: readonly unknown[] }): boolean =>
    matches(String(queryKey[0]));

  // The answer to a read that is under way may predate the change.
  await cache.cancelQueries({ predicate });
  await cache.invalidateQueries({ predicate });
}

function reading<T>(
  path: string,
  { version, showsExpiry, keepsPrevious, pollAfter }: QueryOptions<T> = {},
): QueryObserverOptions<Counted<T>, ApiError> {
  return {
    queryKey: [path, version],
    queryFn: () => readPath<T>(path, { showsExpiry }),
    enabled: path !== '',
    placeholderData: keepsPrevious ? keepPreviousData : undefined,
    refetchInterval: ({ state }) =>
      state.data && pollAfter ? pollAfter(state.data.answer) : false,
  };
}

function toQuery<T>(path: string, result: QueryObserverResult<Counted<T>, ApiError>): Query<T> {
  return {
    data: result.data?.answer,
    total: result.data?.total,
    error: result.error ?? undefined,
    loading: result.isFetching || (result.isEnabled && result.isPending),
    reload: () => void readAgain((other) => other === path),
  };
}

// Neither the answers nor the refusals of one session belong to the next.
$session.listen(() => void cache.resetQueries());
