import { type FetcherStore, nanoquery } from '@nanostores/query';
import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { useEffect, useMemo } from 'react';
import { type AnswerTo, type ArgumentsTo, type ReadKey, requestLine } from '../../contract/api.ts';
import { type CallOptions, readPath } from './client.ts';
import type { ApiError } from './errors.ts';
import { $session } from './session.ts';

const NO_KEY = atom(null);

/** Reads that are under way, and whether a change has overtaken them. */
const running = new Set<{ path: string; overtaken: boolean }>();

/** The paths that have been read since `readAgainWhenShown`. */
const current = new Set<string>();

const [createStore, , { invalidateKeys, revalidateKeys }] = nanoquery({
  dedupeTime: Number.POSITIVE_INFINITY,
  onErrorRetry: null,
  // Nothing goes stale by itself, so this only catches up on what was marked stale meanwhile.
  revalidateOnFocus: true,
});

export interface Query<T> {
  /** Stays while the same path is read again. */
  data: T | undefined;
  error: ApiError | undefined;
  loading: boolean;
  reload(): void;
}

interface QueryOptions extends Pick<CallOptions, 'showsExpiry'> {
  /** The answer is read again whenever this changes. */
  version?: number;
}

/** A cached read as a store. */
export function createQuery<Key extends ReadKey>(
  route: Key,
  ...[input]: ArgumentsTo<Key, never>
): FetcherStore<AnswerTo<Key>, ApiError> {
  return storeOf(requestLine(route, input).path, {});
}

/** A cached read, made again after `refresh`, `reload` or `readAgainWhenShown`. A null input reads nothing. */
export function useQuery<Key extends ReadKey>(
  route: Key,
  ...[input, { version, showsExpiry } = {}]: ArgumentsTo<Key, QueryOptions, null>
): Query<AnswerTo<Key>> {
  // The browser doesn't send a fragment.
  const path =
    input === null ? null : requestLine(route, input).path + (version ? `#${version}` : '');

  const store = useMemo(() => storeOf<AnswerTo<Key>>(path, { showsExpiry }), [path, showsExpiry]);
  const { data, error, loading } = useStore(store);

  useEffect(() => {
    if (path !== null && !current.has(path)) revalidateKeys(path);
  }, [path]);

  return {
    data,
    error,
    loading: loading || (path !== null && data === undefined && !error),
    reload: () => store.revalidate(),
  };
}

type PathOf<Key> = Key extends `GET /${infer Path}` ? Path : never;
type StartsOf<Path> = Path extends `${infer Head}/${infer Tail}`
  ? Head | `${Head}/${StartsOf<Tail>}`
  : Path;

/** Reads again every path that starts with one of `prefixes`: now if shown, else when next shown. */
export function refresh(...prefixes: `/${StartsOf<PathOf<ReadKey>>}`[]): void {
  const matches = (path: string): boolean => prefixes.some((prefix) => path.startsWith(prefix));

  for (const reading of running) reading.overtaken ||= matches(reading.path);
  revalidateKeys(matches);
}

/** Unlike `refresh`, this reads nothing for what is on screen now. */
export function readAgainWhenShown(): void {
  current.clear();
}

function storeOf<T>(path: string | null, options: CallOptions): FetcherStore<T, ApiError> {
  // The key is the path of the route whose answer is a T.
  const fetcher = (key: unknown): Promise<T> => read(String(key), options) as Promise<T>;
  return createStore<T, ApiError>(path ?? [NO_KEY], { fetcher });
}

async function read(path: string, options: CallOptions): Promise<unknown> {
  const reading = { path, overtaken: false };
  running.add(reading);
  current.add(path);

  // The library ignores a refresh of a running read, whose answer may predate the change.
  const answer = await readPath(path, options).finally(() => running.delete(reading));
  return reading.overtaken ? read(path, options) : answer;
}

// Neither the answers nor the refusals of one session belong to the next.
$session.listen(() => invalidateKeys(() => true));
